# RUN: %python %s %t
"""P-256 on every back end: NIST's and RFC 6979's vectors, OpenSSL both ways, what is refused."""

import hashlib
import random
import re
import sys

from Cryptodome.Hash import SHA224, SHA256, SHA384, SHA512
from Cryptodome.PublicKey import ECC
from Cryptodome.Signature import DSS
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils

from calls.curve_calls import p256_key, raw, rfc6979
from calls.library import ERR_LENGTH, ERR_POINT, ERR_SCALAR, ERR_SIGNATURE, OK, Buffer, Library
from calls.nist_files import records, text_of
from calls.runtime_targets import EVERY_BACK_END
from models.curves import NIST
from models.curves import P256 as P
from models.curves import N, big
from models.ec_model import named

rng = random.Random(256)
PREHASHED = ec.ECDSA(utils.Prehashed(hashes.SHA256()))
FIPS = "asymmetric/ECDSA/FIPS_186-3"


def number(record, *names):
    return b"".join(big(int(record[name], 16)) for name in names)


def sha256(message):
    return hashlib.sha256(message).digest()


def numbers_of(sig):
    return int.from_bytes(sig[:32], "big"), int.from_bytes(sig[32:], "big")


# Each case is a function, its inputs, the status and the output.
def nist_cases():
    for record in records(f"{FIPS}/KeyPair.rsp", "P-256"):
        yield "public", [number(record, "d")], OK, b"\4" + number(record, "Qx", "Qy")
    for record in records(f"{FIPS}/PKV.rsp", "P-256"):
        # The others do not fit 32 bytes.
        if "range" not in record["Result"]:
            is_valid, point = record["Result"].startswith("P"), number(record, "Qx", "Qy")
            yield ("ecdh", [big(1), b"\4" + point], OK if is_valid else ERR_POINT,
                   point[:32] if is_valid else bytes(32))
            yield "check_point", [b"\4" + point], OK if is_valid else ERR_POINT, None
    for bits in (1, 224, 256, 384, 512):
        for record in records(f"{FIPS}/SigVer.rsp", f"P-256,SHA-{bits}"):
            digest = hashlib.new(f"sha{bits}", bytes.fromhex(record["Msg"])).digest()
            yield ("verify_hash", [number(record, "R", "S"), digest, len(digest),
                                   b"\4" + number(record, "Qx", "Qy")],
                   OK if record["Result"].startswith("P") else ERR_SIGNATURE, None)
    for role in ("init", "resp"):
        for record in records(f"asymmetric/ECDH/KASValidityTest_ECCStaticUnified_NOKC_ZZOnly_"
                              f"{role}.fax", "EC - SHA256"):
            inputs = [number(record, "dsIUT"), b"\4" + number(record, "QsCAVSx", "QsCAVSy")]
            if record["Result"].startswith("P"):
                yield "ecdh", inputs, OK, number(record, "Z")
            elif "CAVS's" in record["Result"]:
                yield "ecdh", inputs, ERR_POINT, bytes(32)
    for compressed, x, y in re.findall(r"SECP256R1\nPOINT = (\w+)\nX = (\w+)\nY = (\w+)",
                                       text_of("asymmetric/EC/compressed_points.txt")):
        yield "decompress", [bytes.fromhex(compressed)], OK, bytes.fromhex(f"04{x}{y}")


def rfc_cases():
    """A.2.5, and a message whose first nonce under that key is out of range."""
    d = 0xc9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721
    for message, sig in (
            (b"sample", "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716"
                        "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8"),
            (b"test", "f1abb023518351cd71d881567b1ea663ed3efcf6c5132b354f28d3b0b7d38367"
                      "019f4113742a2b14bd25926b49c649155f267e60d3814b4c0cc84250e46f0083")):
        yield "sign", [sha256(message), big(d)], OK, bytes.fromhex(sig)
    assert first_nonce(d, sha256(b"wv[vnX")) >= N
    yield "sign", [sha256(b"wv[vnX"), big(d)], OK, rfc6979(d, b"wv[vnX")


def first_nonce(d, digest):
    def mac(key, message):
        inner, outer = (bytes(x ^ pad for x in key.ljust(64, b"\0")) for pad in (0x36, 0x5c))
        return sha256(outer + sha256(inner + message))

    k, v = bytes(32), b"\1" * 32
    for separator in (b"\0", b"\1"):
        k = mac(k, v + separator + big(d) + digest)
        v = mac(k, v)
    return int.from_bytes(mac(k, v), "big")


def seeded_cases():
    for d in [1, N - 1, *(rng.randrange(1, N) for _ in range(6))]:
        key, peer, message = p256_key(d), p256_key(rng.randrange(1, N)), rng.randbytes(40)
        yield "public", [big(d)], OK, raw(key)
        yield "ecdh", [big(d), raw(peer)], OK, peer.exchange(ec.ECDH(), key.public_key())
        ours = rfc6979(d, message)
        key.public_key().verify(utils.encode_dss_signature(*numbers_of(ours)), sha256(message),
                                PREHASHED)
        yield "sign", [sha256(message), big(d)], OK, ours
        r, s = utils.decode_dss_signature(key.sign(sha256(message), PREHASHED))
        for either in (s, N - s):
            yield "verify", [big(r) + big(either), sha256(message), raw(key)], OK, None
        compressed = bytes([2 + raw(key)[64] % 2]) + raw(key)[1:33]
        yield "compress", [raw(key)], OK, compressed
        yield "decompress", [compressed], OK, raw(key)


def nonce_cases():
    """The other hashes against PyCryptodome, and added randomness against the model."""
    d, model = rng.randrange(1, N), named("prime256v1")
    signer = DSS.new(ECC.construct(curve="P-256", d=d), "deterministic-rfc6979")
    for hashed in (algorithm.new(b"test") for algorithm in (SHA224, SHA256, SHA384, SHA512)):
        yield "sign_hash", [hashed.digest(), hashed.digest_size, big(d)], OK, signer.sign(hashed)
    for digest in map(rng.randbytes, (1, 20, 33, 100)):
        yield "sign_hash", [digest, len(digest), big(d)], OK, model.scalar(*model.sign(d, digest))
    # From 23 bytes on, the seed takes another block.
    for hash_len, length in ((32, 0), (32, 1), (28, 22), (48, 23), (64, 32), (20, 200)):
        digest, extra = rng.randbytes(hash_len), rng.randbytes(length)
        sig = model.scalar(*model.sign(d, digest, extra, "sha256"))
        yield "sign_hedged", [digest, hash_len, big(d), extra or None, length], OK, sig
        yield "verify_hash", [sig, digest, hash_len, raw(p256_key(d))], OK, None


def refused_cases():
    key, digest = p256_key(7), sha256(b"")
    for d in (0, N, N + 1, 2**256 - 1):
        yield "public", [big(d)], ERR_SCALAR, bytes(65)
        yield "ecdh", [big(d), raw(key)], ERR_SCALAR, bytes(32)
        yield "sign", [digest, big(d)], ERR_SCALAR, bytes(64)
        yield "sign_hash", [digest, 28, big(d)], ERR_SCALAR, bytes(64)
        yield "sign_hedged", [digest, 32, big(d), digest, 32], ERR_SCALAR, bytes(64)
        yield "check_private", [big(d)], ERR_SCALAR, None
    for d in (1, N - 1):
        yield "check_private", [big(d)], OK, None
    yield "sign_hash", [None, 0, big(7)], ERR_LENGTH, bytes(64)
    yield "sign_hedged", [None, 0, big(7), digest, 32], ERR_LENGTH, bytes(64)
    yield "verify_hash", [big(1) * 2, None, 0, raw(key)], ERR_LENGTH, None

    x, y = next(point for point in map(NIST.with_x, range(99)) if point)
    no_x = next(x for x in range(99) if not NIST.with_x(x))
    good = NIST.encode((x, y))
    for pk in (bytes(65), b"\4" + bytes(64), NIST.encode((x + P, y)), NIST.encode((x, y ^ 1)),
               NIST.encode((x, 2**256 - 1)), *(bytes([form]) + good[1:] for form in (0, 2, 6, 7))):
        yield "ecdh", [big(5), pk], ERR_POINT, bytes(32)
        yield "verify", [big(1) * 2, digest, pk], ERR_POINT, None
        yield "compress", [pk], ERR_POINT, bytes(33)
        yield "check_point", [pk], ERR_POINT, None
    for form, value in ((2, no_x), (3, no_x), (2, x + P), (2, P), (0, x), (1, x), (4, x), (6, x)):
        yield "decompress", [bytes([form]) + big(value)], ERR_POINT, bytes(65)

    # A key for which (r, s) = (x, 1) is a signature, so that r + n and s + n fit too.
    z = int.from_bytes(digest, "big")
    point = NIST.with_x(next(x for x in range(1, 99) if NIST.with_x(x)))
    r = point[0]
    pk = NIST.encode(NIST.times(pow(r, -1, N), NIST.add(point, NIST.times(-z % N))))
    yield "verify", [big(r) + big(1), digest, pk], OK, None
    for bad in ((r + N, 1), (r, 1 + N), (0, 1), (r, 0), (0, 0), (N, 1), (r, N)):
        yield "verify", [big(bad[0]) + big(bad[1]), digest, pk], ERR_SIGNATURE, None


def check(lib, function, inputs, status, output):
    buffers = [] if output is None else [Buffer(len(output))]
    assert getattr(lib, f"xise_p256_{function}")(*buffers, *inputs) == status, (function, inputs)
    assert output is None or buffers[0].read() == output, (function, inputs)


def check_in_place(lib, function, inputs, status, output):
    for index, value in enumerate(inputs):
        if not isinstance(value, bytes):
            continue
        both = Buffer(value.ljust(65, b"\xaa"))
        arguments = [*inputs[:index], both, *inputs[index + 1:]]
        assert getattr(lib, f"xise_p256_{function}")(both, *arguments) == status
        assert both.read().startswith(output), (function, index)


def check_large_hashes(lib):
    """A hash of n or more is reduced, for the nonce too."""
    signatures = []
    for z in (5, N + 5, 0, N):
        sig = Buffer(64)
        assert lib.xise_p256_sign(sig, big(z), big(7)) == OK
        assert lib.xise_p256_verify(sig, big(z), raw(p256_key(7))) == OK
        signatures.append(sig.read())
        p256_key(7).public_key().verify(utils.encode_dss_signature(*numbers_of(sig.read())), big(z),
                                        PREHASHED)
    assert signatures[0] == signatures[1] != signatures[2] == signatures[3]


PUBLISHED, RFC, SEEDED, NONCES, REFUSED = (
    list(cases()) for cases in (nist_cases, rfc_cases, seeded_cases, nonce_cases, refused_cases))
assert len(PUBLISHED) > 130
for target in EVERY_BACK_END:
    with Library(target, sys.argv[1], "xise/p256.h") as lib:
        for case in [*target.sample(PUBLISHED, 150), *RFC, *target.sample(SEEDED, 64),
                     *target.sample(NONCES, 16), *REFUSED]:
            check(lib, *case)
        for case in SEEDED[14:21] + [NONCES[2], NONCES[-4]] * target.is_host:
            if case[3]:
                check_in_place(lib, *case)
        check_large_hashes(lib)
