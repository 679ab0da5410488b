"""Wide _BitInt arithmetic in plain C: the X25519 of examples/wide.c, and single operations."""

import io
import operator
import random
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

from builds import BARE_E2, BARE_EM, BARE_I5, CRF, EM9D, MMUL, MWORD, Build
from common import PROGRAMS, ROOT, Failure, run
from figures.results import Row
from measuring import libxise
from measuring.profile import profile
from measuring.section import by_build

C_FLAGS = ["-std=c23", "-O2", "-Wall", "-Werror"]

# The example's inputs, from RFC 7748, section 5.2.
SCALAR = bytes.fromhex("a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4")
POINT = bytes.fromhex("e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c")


def seeded(purpose: str, bits: int) -> int:
    """A random number of exactly so many bits."""
    return random.Random(purpose).getrandbits(bits) | 1 << bits - 1


RANDOM_MODULI = {bits: seeded("modulus", bits) | 1 for bits in (256, 2048)}


class Operation(NamedTuple):
    """The widths of a function's two operands and of its result, and what it must compute."""
    a_bits: int
    b_bits: int
    result_bits: int
    reference: Callable[[int, int], int]


def product(bits: int) -> Operation:
    return Operation(bits, bits, 2 * bits, operator.mul)


def modular(bits: int, modulus: int) -> Operation:
    return Operation(bits, bits, bits, lambda a, b: a * b % modulus)


# The functions of programs/wide/operations.c, in the order in which it calls them.
OPERATIONS = {
    "product_256": product(256),
    "modular_256_25519": modular(256, 2**255 - 19),
    "modular_256_p256": modular(256, 2**256 - 2**224 + 2**192 + 2**96 - 1),
    "modular_256_secp256k1": modular(256, 2**256 - 2**32 - 977),
    "modular_256_1305": modular(256, 2**130 - 5),
    "modular_256_random": modular(256, RANDOM_MODULI[256]),
    "product_1024": product(1024),
    "product_4096": product(4096),
    "modular_2048": modular(2048, RANDOM_MODULI[2048]),
    "sum_4096": Operation(4096, 4096, 4096, lambda a, b: (a + b) % 2**4096),
    "quotient_512": Operation(512, 256, 512, operator.floordiv),
}


def measure_example(build: Build, folder: Path) -> Row:
    compiled, program = folder / "wide.o", folder / "wide.elf"
    run(*build.compiler, *C_FLAGS, "-c", ROOT / "examples/wide.c", "-o", compiled)
    run(*build.compiler, compiled, "-o", program)
    done = profile(build, program)
    shared = X25519PrivateKey.from_private_bytes(SCALAR).exchange(
        X25519PublicKey.from_public_bytes(POINT))
    if f"shared secret: {shared.hex()}\n" not in done.output.decode():
        raise Failure(f"examples/wide.c on {build} does not give OpenSSL's result")
    return {"x25519": {"cycles": done.cycles("x25519"),
                       "code_bytes": libxise.size_with_wide_routines(build, compiled),
                       "stack_bytes": done.stack(["x25519"])}}


def measure_operations(build: Build, folder: Path) -> Row:
    program = folder / "operations.elf"
    run(*build.compiler, *C_FLAGS, PROGRAMS / "wide/operations.c", "-o", program,
        *(f"-DRANDOM_{bits}={modulus:#x}uwb" for bits, modulus in RANDOM_MODULI.items()))

    operands, expected = b"", {}
    for name, (a_bits, b_bits, result_bits, reference) in OPERATIONS.items():
        a, b = seeded(f"{name} a", a_bits), seeded(f"{name} b", b_bits)
        operands += a.to_bytes(a_bits // 8, "little") + b.to_bytes(b_bits // 8, "little")
        expected[name] = reference(a, b).to_bytes(result_bits // 8, "little")

    done = profile(build, program, stdin=operands)
    output = io.BytesIO(done.output)
    for name, result in expected.items():
        if output.read(len(result)) != result:
            raise Failure(f"{name} on {build} does not give Python's result")
    return {name: {"cycles": done.cycles(name)} for name in OPERATIONS}


def measure(build: Build, folder: Path) -> Row:
    return measure_example(build, folder) | measure_operations(build, folder)


SECTION = by_build(measure, [CRF, EM9D, MMUL, BARE_I5, MWORD, BARE_EM, BARE_E2, Build("rv64imac")],
                   sample=[CRF, EM9D])
