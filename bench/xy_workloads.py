"""The input of each kernel in xy/, in the order in which its main() reads it."""

import random
from typing import NamedTuple

from workloads import pack, signed


class Noise(NamedTuple):
    """Signed words, narrow enough that the kernel's signed arithmetic does not overflow."""
    words: int
    bits: int = 32


class Workload(NamedTuple):
    description: str
    # A number is one word, such as a length.
    fields: list[int | Noise]


WORKLOADS = {
    "dot": Workload("Dot product of two global `int32_t[256]`", [Noise(512, 12)]),
    "fir": Workload("32 taps, 128 samples, by pointers", [128, 32, Noise(32, 14), Noise(159, 12)]),
    "ring_fir": Workload("64 taps over a global ring buffer, 32 samples",
                         [41, Noise(64, 14), Noise(64 + 32, 12)]),
    "convolution": Workload("48 by 160 global words, one reversed, 64-bit sums",
                            [Noise(48, 26), Noise(160)]),
    "matrix": Workload("Product of global 16 x 16 matrices", [Noise(512, 14)]),
    "bignum_add": Workload("2048-bit sum, by pointers", [64, Noise(128)]),
    "bignum_mul": Workload("1024-bit product, by pointers", [32, Noise(64)]),
    "mword_mul": Workload("256 by 2048 bits with `mword`, by pointers", [64, Noise(8 + 64)]),
    "xor_buffers": Workload("XOR of 256 words, by pointers", [256, Noise(512)]),
    "present_rounds": Workload("16 blocks with `enc64`, global round keys", [16, Noise(64 + 32)]),
    "butterflies": Workload("A stage of 128, in place, by pointers", [128, Noise(384, 16)]),
    "bit_reverse": Workload("Copy of 256 global words in bit-reversed order", [Noise(256)]),
    "scaled_add": Workload("y += a * x on 256 words, by pointers", [256, -1234, Noise(512, 16)]),
    "distance": Workload("Squared distance of 128 words, by pointers", [128, Noise(256, 11)]),
    "window": Workload("256 global words times their weights, in place", [Noise(512, 16)]),
}


def kernel_input(kernel: str) -> bytes:
    rng = random.Random(kernel)
    return b"".join(
        pack("i", [field] if isinstance(field, int)
             else [signed(rng, field.bits) for _ in range(field.words)])
        for field in WORKLOADS[kernel].fields)
