"""libxise's big numbers and RSA."""

import hashlib
import json
import math
from pathlib import Path

from common import BENCH, Failure, Row, output_of, run, table
from libxise import CRF, EM9D, MEMBERS, MMUL, PORTABLE, Build
from measure import BARE_EM, Core, linked_size

P, Q, E = 3**646 + 314, 5**441 + 254, 65537
N, D = P * Q, pow(E, -1, math.lcm(P - 1, Q - 1))
# The operand of the exponentiation and of the inversions, and the latter's modulus.
X, PRIME = 7**364, 2**256 - 2**224 + 2**192 + 2**96 - 1
HASH = hashlib.sha256(b"abc").digest()
DIGEST_INFO = bytes.fromhex("3031300d060960864801650304020105000420") + HASH

NUMBERS = {"1024-bit power, cycles": "xise_bn_modexp", "256-bit inverse": "xise_bn_modinv",
           "Kaliski's": "xise_bn_kaliski_inverse_vartime",
           "Montgomery": "xise_bn_montgomery_inverse_vartime"}
RSA = {"Read a key, cycles": "xise_rsa_private_key_from_der", "Sign": "xise_rsa_pkcs1_sign",
       "Verify": "xise_rsa_pkcs1_verify"}
BUILDS = [CRF, MMUL, EM9D, Build(Core("rv32imc_xmword", "i5")), PORTABLE, Build(BARE_EM)]
PAPER: Row = ["Kocabaş, measured on that hardware", "", 11_753_299, "", 50_740, 57_168, "", ""]

TEXT = """\
## Big numbers

{numbers}

[`bench/library/rsa.c`](../bench/library/rsa.c) makes these calls and those of the next table, with
their conversions from and to bytes and their wiping. The power has a full exponent and no CRT. The
last two inverses are of 256 bits too, and their time depends on the operand. The size and the stack
are those of the row's functions together.

## RSA-2048

{rsa}

The signature is PKCS #1 v1.5, and its cycles include the check of the result. The public exponent
is 65537.
"""


def big(x: int, size: int) -> bytes:
    return x.to_bytes(size, "big")


def der(tag: int, content: bytes) -> bytes:
    size = len(content)
    length = [size] if size < 128 else [0x81, size] if size < 256 else [0x82, *big(size, 2)]
    return bytes([tag, *length]) + content


def input_and_output() -> tuple[bytes, bytes]:
    numbers = (0, N, E, D, P, Q, D % (P - 1), D % (Q - 1), pow(Q, -1, P))
    key = der(0x30, b"".join(der(2, big(x, x.bit_length() // 8 + 1)) for x in numbers))
    encoded = b"\0\1".ljust(255 - len(DIGEST_INFO), b"\xff") + b"\0" + DIGEST_INFO
    inverses = [big((pow(X % 2**256, -1, PRIME) << k) % PRIME, 32) for k in (0, 256, 512)]
    return (big(X, 128) + big(Q, 128) + big(P, 128) + big(PRIME, 32) + HASH + key,
            big(pow(X, Q, P), 128) + b"".join(inverses)
            + big(pow(int.from_bytes(encoded, "big"), D, N), 256))


def measure(build: Build, folder: Path) -> list[Row]:
    """Its row of each table."""
    program, report, library = folder / "rsa.elf", folder / "rsa.json", f"-l{build.library}"
    run(*build.core.compiler, "-O2", BENCH / "library/rsa.c", library, "-o", program)
    given, expected = input_and_output()
    if output_of("xise-run", "--core", build.core.model, "--json", report, program,
                 stdin=given) != expected:
        raise Failure(f"a result of big numbers or RSA is wrong on {build.core.arch}")
    functions = {entry["name"]: entry for entry in json.loads(report.read_text())["functions"]}
    return [[build.title, build.core.model, *(functions[name]["inclusive"] for name in names),
             linked_size(build.core, [library], MEMBERS, names),
             max(functions[name]["stack"] for name in names)]
            for names in (list(NUMBERS.values()), list(RSA.values()))]


def section(folder: Path) -> str:
    numbers, rsa = zip(*(measure(build, folder) for build in BUILDS))
    text, sizes = ["`-march` or `-mcpu`", "Core"], ["Code, bytes", "Stack"]
    return TEXT.format(numbers=table(text, [*NUMBERS, *sizes], [*numbers, PAPER]),
                       rsa=table(text, [*RSA, *sizes], rsa))
