# RUN: %python %s %t
"""The examples of users' instructions give the standards' values, in constant time."""

import hashlib
import random
import sys

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from harness.tiers import tier
from harness.toolchain import ROOT, VERIFY, build, core, run

FOLDER = ROOT / "examples/instructions"
rng = random.Random(25519)

# RFC 7748, section 5.2: a scalar, a point and their product. The second point has its top bit set.
RFC_7748 = [
    ("a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
     "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
     "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552"),
    ("4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d",
     "e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493",
     "95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957"),
    ("09" + "00" * 31, "09" + "00" * 31,
     "422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079")]
ASCON_SBOX = bytes.fromhex("040b1f141a1509021b0508121d03061c1e13070e000d1118100c0119160a0f17")
ASCON_ROTATIONS = [(19, 28), (61, 39), (1, 6), (10, 17), (7, 41)]


def by_openssl(scalar: bytes, point: bytes) -> tuple[str, str, str]:
    key = X25519PrivateKey.from_private_bytes(scalar)
    return scalar.hex(), point.hex(), key.exchange(X25519PublicKey.from_public_bytes(point)).hex()


def ascon_permute(rows: list[int]) -> list[int]:
    """By the S-box's table, where the example has its formulas."""
    for step in range(12):
        rows[2] ^= (15 - step) << 4 | step
        columns = [ASCON_SBOX[sum((x >> bit & 1) << 4 - i for i, x in enumerate(rows))]
                   for bit in range(64)]
        rows = [sum((x >> 4 - i & 1) << bit for bit, x in enumerate(columns)) for i in range(5)]
        rows = [(x ^ (x << 64 | x) >> m ^ (x << 64 | x) >> n) % 2**64
                for x, (m, n) in zip(rows, ASCON_ROTATIONS)]
    return rows


def ascon_hash(message: bytes) -> str:
    rows, digest = ascon_permute([0x0000080100cc0002, 0, 0, 0, 0]), b""
    for at in range(0, len(message) + 1, 8):
        rows[0] ^= int.from_bytes((message + b"\1")[at:at + 8], "little")
        rows = ascon_permute(rows)
    for _ in range(4):
        digest += rows[0].to_bytes(8, "little")
        rows = ascon_permute(rows)
    return digest.hex()


def result(program: list[str], *arguments: str) -> str:
    return run(program[0], "--check-ct", program[1], *arguments).split()[-3]


assert ascon_hash(b"") == "0b3be5850f2f6b98caf29f8fdea89b64a1fa70aa249b8f839bd53baa304d92b2"
# Points just below the prime and above it, and random ones.
POINTS = [2**255 - 21, 2**255 - 1, *(rng.getrandbits(256) for _ in range(tier(1, 30)))]
PAIRS = RFC_7748 + [by_openssl(rng.randbytes(32), x.to_bytes(32, "little")) for x in POINTS]

BUILDS = [("rv32imc", "-O2"), ("em", "-O2"), ("rv32ec", "-O0"), ("em", "-Os")]
for base, level in tier(BUILDS[:2], BUILDS):
    def example(name: str, *flags: str) -> list[str]:
        return build(sys.argv[1], *core(base, "xcrf", "xuser"), level, *VERIFY, *flags,
                     FOLDER / name)

    # FIPS 197's S-box starts from these inverses of 0x53, 2, 1 and 0.
    assert result(example("gfmul.c")) == "ca8d0100", base
    program = example("ascon.c")
    for message in "a", "8 bytes.", "more than two whole blocks":
        assert result(program, message) == ascon_hash(message.encode()), (base, message)
    program = example("x25519.c")
    for scalar, point, product in PAIRS:
        assert result(program, scalar, point) == product, (base, scalar, point)
    program = example("sha256.c", "-include", f"{FOLDER}/sha256-instructions.h")
    for size in 1, 55, 56, 200:
        digest = hashlib.sha256(bytes(range(size))).hexdigest()
        assert result(program, str(size)) == digest, (base, size)
