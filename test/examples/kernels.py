# RUN: env PYTHONPATH=%root/bench %python %s %t
"""On the host, each benchmark kernel agrees with a reference, and has no undefined behaviour.

performance.test compares the ARC builds with the host's, on the same inputs.
"""

import hashlib
import json
import random
import struct
import sys
import zlib
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from common import run
from measuring.kernel_inputs import WORKLOADS, document, kernel_input, lz4_block, pack
from measuring.kernels import build_for_host


def unpack(code, data):
    return [value for value, in struct.iter_unpack(f"<{code}", data)]


def halves(data):
    middle = len(data) // 2
    return int.from_bytes(data[:middle], "little"), int.from_bytes(data[middle:], "little")


def x25519(data):
    peer = X25519PublicKey.from_public_bytes(data[32:])
    return X25519PrivateKey.from_private_bytes(data[:32]).exchange(peer)


def chacha20(data):
    return Cipher(algorithms.ChaCha20(data[:32], data[32:48]), None).encryptor().update(data[48:])


def aes128(data):
    return Cipher(algorithms.AES(data[:16]), modes.ECB()).encryptor().update(data[16:])


def bignum_add(data):
    a, b = halves(data)
    return b"".join(x.to_bytes(512 + 4, "little") for x in (a + b, (a - b) % 2**4097))


def bignum_mul(data):
    a, b = halves(data)
    return (a * b).to_bytes(len(data), "little")


def fir(data):
    taps, samples = unpack("i", data[:128]), unpack("i", data[128:])
    exact = [(2**30 + sum(tap * samples[i - j] for j, tap in enumerate(taps))) >> 31
             for i in range(31, len(samples))]
    assert min(exact) < -2**31 and max(exact) >= 2**31, "both limits should be met"
    return pack("i", (max(-2**31, min(x, 2**31 - 1)) for x in exact))


def matrix(data):
    a, b = unpack("h", data[:480]), unpack("h", data[480:])
    return pack("i", (sum(x * y for x, y in zip(a[row:row + 20], b[column::16], strict=True))
                      for row in range(0, 240, 20) for column in range(16)))


def search(data):
    table, keys = unpack("I", data[:2000]), unpack("I", data[2000:])
    return pack("i", (table.index(key) if key in table else -1 for key in keys))


def json_summary(data):
    def walk(value, depth):
        yield value, depth
        if isinstance(value, (dict, list)):
            for part in [*value, *value.values()] if isinstance(value, dict) else value:
                yield from walk(part, depth + 1)

    found = list(walk(json.loads(data), 1))
    depths = [depth for value, depth in found if isinstance(value, (dict, list))]
    strings, numbers = ([value for value, _ in found if type(value) is kind] for kind in (str, int))
    literals = len(found) - len(depths) - len(strings) - len(numbers)
    return pack("i", [len(depths), len(strings), len("".join(strings)), literals, len(numbers),
                      max(depths), sum(numbers)])


def bitpack(data):
    stream = bits = 0
    for record in struct.iter_unpack("<IhHBBh", data):
        for value, width in zip(record, (20, 11, 14, 3, 1, 6)):
            stream |= value % 2**width << bits
            bits += width
    return stream.to_bytes((bits + 7) // 8, "little") + data


RUNS = random.Random(0).randbytes(600) + bytes(600)
UNCOMPRESSED = {lz4_block(data): data for data in (document(random.Random(0)), RUNS)}

REFERENCES = {
    "sha256": lambda data: hashlib.sha256(data).digest(),
    "sha512": lambda data: hashlib.sha512(data).digest(),
    "x25519": x25519,
    "chacha20": chacha20,
    "aes128": aes128,
    "crc32": lambda data: pack("I", [zlib.crc32(data)]),
    "bignum_add": bignum_add,
    "bignum_mul": bignum_mul,
    "fir": fir,
    "matrix": matrix,
    "sort": lambda data: pack("i", sorted(unpack("i", data))),
    "search": search,
    "json": json_summary,
    "bitpack": bitpack,
    "lz4": UNCOMPRESSED.get,
    "tree": lambda data: pack("I", sorted(set(unpack("I", data)))),
}

# Paths that the timed inputs do not take.
MORE_INPUTS = {
    "sha256": [RUNS[:size] for size in (0, 55, 56, 63)],
    "sha512": [RUNS[:size] for size in (0, 111, 112, 127)],
    "chacha20": [RUNS[:48 + 65]],
    "lz4": [lz4_block(RUNS)],
}

program = Path(sys.argv[1])
for kernel in WORKLOADS:
    build_for_host(kernel, program, "-fsanitize=undefined", "-fno-sanitize-recover=all")
    for data in [kernel_input(kernel), *MORE_INPUTS.get(kernel, [])]:
        result, _ = run(program, stdin=data).split()
        assert result == REFERENCES[kernel](data).hex(), (kernel, len(data))
