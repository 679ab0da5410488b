# RUN: %python %s %t
"""The binary curves against NIST's vectors, OpenSSL both ways, and a model at their edges."""

import functools
import hashlib
import random
import sys

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from calls.binary_calls import FOLDERS, HEADERS, NAMES, check, load, named
from calls.library import (ERR_ENCODING, ERR_LENGTH, ERR_POINT, ERR_SCALAR, ERR_SIGNATURE, OK,
                           Buffer, Library)
from calls.nist_files import records
from calls.runtime_targets import BINARY_TARGETS

rng = random.Random(163)
FIPS = "asymmetric/ECDSA/FIPS_186-3"


def numbers(record, *names):
    return [int(record[name], 16) for name in names]


def nist_cases(curve):
    for record in records(f"{FIPS}/KeyPair.rsp", curve.name):
        yield ("public", [curve.scalar(*numbers(record, "d"))], OK,
               curve.encode(numbers(record, "Qx", "Qy")))
    for record in records(f"{FIPS}/PKV.rsp", curve.name):
        if max(point := numbers(record, "Qx", "Qy")) < 256**curve.size:
            yield ("check_point", [curve.encode(point)],
                   OK if record["Result"].startswith("P") else ERR_POINT)
    for bits in (1, 256, 512):
        for record in records(f"{FIPS}/SigVer.rsp", f"{curve.name},SHA-{bits}"):
            digest = hashlib.new(f"sha{bits}", bytes.fromhex(record["Msg"])).digest()
            yield ("verify", [curve.scalar(*numbers(record, "R", "S")), digest, len(digest),
                              curve.encode(numbers(record, "Qx", "Qy"))],
                   OK if record["Result"].startswith("P") else ERR_SIGNATURE)


def refusals(curve):
    size, n, (x, y), field = curve.size, curve.n, curve.g, curve.group.field
    good, one, digest = curve.encode(curve.g), curve.scalar(1), bytes(32)
    of_order_2 = 0, field.root(curve.group.b)
    of_order_2n = curve.group.add(curve.g, of_order_2)
    assert curve.group.has(of_order_2n)
    for k in (0, n, 256**size - 1):
        yield "public", [curve.scalar(k)], ERR_SCALAR, 1 + 2 * size
        yield "ecdh", [curve.scalar(k), good], ERR_SCALAR, size
        yield "check_private", [curve.scalar(k)], ERR_SCALAR
        yield "sign", [digest, 32, curve.scalar(k)], ERR_SCALAR, 2 * size
        for sig in ((k, 1), (1, k)):
            yield "verify", [curve.scalar(*sig), digest, 32, good], ERR_SIGNATURE
    for bad in (bytes(len(good)), b"\6" + good[1:], *map(curve.encode, (
            of_order_2, of_order_2n, (0, 0), (x, y ^ 1), (x ^ field.poly, y),
            (x, y ^ field.poly)))):
        yield "ecdh", [one, bad], ERR_POINT, size
        yield "multiply", [one, bad], ERR_POINT, 1 + 2 * size
        yield "verify", [one + one, digest, 32, bad], ERR_POINT
        yield "compress", [bad], ERR_POINT, 1 + size
    has_no_y = next(x for x in range(2, 99) if field.solve(
        x ^ 1 ^ field.mul(curve.group.b, field.inverse(field.mul(x, x)))) is None)
    for tag, bad_x in ((4, x), (0, x), (2, 0), (2, of_order_2n[0]), (3, has_no_y),
                       (2, x ^ field.poly)):
        yield "decompress", [bytes([tag]) + curve.scalar(bad_x)], ERR_POINT, 1 + 2 * size
    yield "sign", [None, 0, one], ERR_LENGTH, 2 * size
    yield "verify", [one + one, None, 0, good], ERR_LENGTH
    yield "signature_from_der", [b"\x30\0", 2], ERR_ENCODING, 2 * size


def edges(curve):
    n, bits = curve.n, curve.n.bit_length()
    for k in (1, 2, 3, n - 2, n - 1, n // 2, 1 << bits - 1):
        yield "public", [curve.scalar(k)], OK, curve.encode(curve.times(k))

    def digest_for(z):
        return (z << 8 * curve.size - bits).to_bytes(curve.size)

    # Verification's two terms are equal, opposite, or one of them is neutral.
    k = rng.randrange(1, n)
    r = curve.times(k)[0] % n
    for z, s, status in ((r, 2 * r, OK), (n - r, 1, ERR_SIGNATURE), (0, r, OK)):
        yield ("verify", [curve.scalar(r, s * pow(k, -1, n) % n), digest_for(z), curve.size,
                          curve.encode(curve.g)], status)
    for size in (20, 28, 32, 64):
        d, digest = rng.randrange(1, n), rng.randbytes(size)
        yield "sign", [digest, size, curve.scalar(d)], OK, curve.scalar(*curve.sign(d, digest))
    yield ("sign_hedged", [digest, size, curve.scalar(d), b"added", 5], OK,
           curve.scalar(*curve.sign(d, digest, b"added")))


@functools.cache
def cases(curve):
    return [*nist_cases(curve)], [*refusals(curve)], [*edges(curve)]


def check_both_ways(lib, curve, handle):
    def output(function, size, *inputs):
        buffer = Buffer(size)
        assert getattr(lib, f"xise_ec2m_{function}")(handle, buffer, *inputs) == OK
        return buffer.read()

    size, theirs = curve.size, getattr(ec, NAMES[curve.name].upper())()
    key = ec.derive_private_key(rng.randrange(1, curve.n), theirs)
    their_pk, short = (key.public_key().public_bytes(Encoding.X962, form) for form in
                       (PublicFormat.UncompressedPoint, PublicFormat.CompressedPoint))
    check(lib, "ec2m_decompress", handle, [short], OK, their_pk)
    check(lib, "ec2m_compress", handle, [their_pk], OK, short)

    sk = output("private", size, rng.randbytes(size + 8))
    pk = output("public", 1 + 2 * size, sk)
    public = ec.EllipticCurvePublicKey.from_encoded_point(theirs, pk)
    shared = key.exchange(ec.ECDH(), public)
    check(lib, "ec2m_ecdh", handle, [sk, their_pk], OK, shared)

    digest, scheme = rng.randbytes(32), ec.ECDSA(utils.Prehashed(hashes.SHA256()))
    sig, der = output("sign", 2 * size, digest, 32, sk), Buffer(2 * size + 8)
    length = lib.xise_ec2m_signature_to_der(handle, der, sig)
    public.verify(der.read()[:length], digest, scheme)
    der = key.sign(digest, scheme)
    their_sig = output("signature_from_der", 2 * size, der, len(der))
    check(lib, "ec2m_verify", handle, [their_sig, digest, 32, their_pk], OK)
    check(lib, "ec2m_verify", handle, [their_sig, digest, 32, pk], ERR_SIGNATURE)

    if curve.name == "B-163":
        check(lib, "b163_public", None, [sk], OK, pk)
        check(lib, "b163_sign", None, [digest, sk], OK, sig)
        check(lib, "b163_verify", None, [their_sig, digest, their_pk], OK)
        both = Buffer(their_pk)
        assert lib.xise_b163_ecdh(both, sk, both) == OK and both.read()[:size] == shared


for target in BINARY_TARGETS.values():
    has_malu = "xmalu" in target.name
    is_fast = has_malu or target.name == "host"
    with Library(target, sys.argv[1], *HEADERS, folders=FOLDERS) as lib:
        # With Zbkc, each length of field has a multiplication of its own.
        for curve in map(named, NAMES if is_fast or "zkn" in target.name else ("B-163", "B-283")):
            handle = load(lib, curve)
            assert lib.xise_ec2m_len(handle) == curve.size
            check_both_ways(lib, curve, handle)
            for kind in cases(curve):
                for function, *rest in kind if is_fast else kind[::len(kind) // 2 + 1]:
                    check(lib, f"ec2m_{function}", handle, *rest)
