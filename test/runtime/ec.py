# RUN: %python %s %t
"""<xise/ec.h> against the model: each back end and length, what is refused, and shared buffers."""

import functools
import itertools
import random
import sys

from calls.ec_calls import BUILT_IN, FOLDERS, HEADERS, check, load
from calls.library import ERR_LENGTH, ERR_POINT, ERR_SCALAR, ERR_SIGNATURE, OK, Buffer, Library
from calls.runtime_targets import EVERY_BACK_END
from models.curves import big
from models.ec_model import WEI448, WEI25519, made_up, named

# Among them are orders that are longer and shorter than the field, also across a word or a
# register of the CRF, and a p - 1 with 96 factors of two.
SHORT = [named("brainpoolP160r1"), named("secp160r1")]
CURVES = [*SHORT, *map(named, [*BUILT_IN[1:], "secp224r1"]), WEI25519,
          WEI448, made_up(161, 7), made_up(256, 1, True), made_up(257, 4)]


@functools.cache
def seeded_cases(curve, hash_len):
    rng = random.Random(curve.name + str(hash_len))
    d, e, digest = rng.randrange(1, curve.n), rng.randrange(1, curve.n), rng.randbytes(hash_len)
    sk, pk, peer = curve.scalar(d), curve.encode(curve.times(d)), curve.times(e)
    product, (r, s) = curve.encode(curve.times(d * e % curve.n)), curve.sign(d, digest)
    return [("sign", [digest, hash_len, sk], OK, curve.scalar(r, s)),
            ("multiply", [sk, curve.encode(peer)], OK, product),
            ("verify", [curve.scalar(r, s), digest, hash_len, pk], OK),
            ("decompress", [curve.compress(peer)], OK, curve.encode(peer)),
            ("public", [sk], OK, pk),
            ("ecdh", [sk, curve.encode(peer)], OK, product[1:1 + curve.field_len]),
            ("verify", [curve.scalar(r, curve.n - s), digest, hash_len, pk], OK),
            ("verify", [curve.scalar(r, s), bytes([digest[0] ^ 128]) + digest[1:], hash_len, pk],
             ERR_SIGNATURE),
            ("compress", [curve.encode(peer)], OK, curve.compress(peer)),
            ("decompress", [curve.compress(curve.negate(peer))], OK,
             curve.encode(curve.negate(peer))),
            ("check_private", [sk], OK),
            ("check_on_curve", [pk], OK),
            ("sign_hedged", [digest, hash_len, sk, None, 0], OK, curve.scalar(r, s)),
            ("sign_hedged", [digest, hash_len, sk, product, len(product)], OK,
             curve.scalar(*curve.sign(d, digest, product)))]


def edge_cases(curve):
    n, size = curve.n, curve.order_len
    for drawn in (0, n - 2, n - 1, n, (n - 1 << 64) - 1, 256**(size + 8) - 1):
        yield "private", [big(drawn, size + 8)], OK, curve.scalar(drawn % (n - 1) + 1)
    # Hashes that are 0, n and more than n, and one whose first nonce is out of range.
    digests = [big(z << -n.bit_length() % 8, size) for z in (0, n, 2**n.bit_length() - 1)]
    digests += [big(i, 1) for i in range(40) if next(curve.nonces(7, big(i, 1))) >= n][:1]
    assert len(digests) == 4 or curve not in SHORT
    for digest in digests:
        sig = curve.scalar(*curve.sign(7, digest))
        yield "sign", [digest, len(digest), curve.scalar(7)], OK, sig
        yield "verify", [sig, digest, len(digest), curve.encode(curve.times(7))], OK


@functools.cache
def refused_cases(curve):
    n, p, size, digest = curve.n, curve.p, curve.field_len, b"hash"
    base, one, cases = curve.encode(curve.g), curve.scalar(1), []
    for d in map(curve.scalar, (0, n, n + 1, 256**curve.order_len - 1)):
        cases += [("public", [d], ERR_SCALAR, len(base)),
                  ("multiply", [d, base], ERR_SCALAR, len(base)),
                  ("ecdh", [d, base], ERR_SCALAR, size),
                  ("check_private", [d], ERR_SCALAR),
                  ("sign", [digest, 4, d], ERR_SCALAR, 2 * len(d))]
    cases += [("sign", [None, 0, one], ERR_LENGTH, 2 * len(one)),
              ("verify", [one * 2, None, 0, base], ERR_LENGTH)]

    x, y = next(curve.points()) if curve.cofactor == 1 else curve.g
    low = min(y, p - y)
    wrong = [point for point in ((0, 0), (x, y ^ 1), (x + p, y), (x, low + p), (p, y), (x, p))
             if max(point) < 256**size]
    for pk in (bytes(len(base)), *map(curve.encode, wrong),
               *(bytes([form]) + base[1:] for form in (0, 2, 3, 5, 6, 7, 0x84))):
        cases += [("check_point", [pk], ERR_POINT), ("ecdh", [one, pk], ERR_POINT, size),
                  ("check_on_curve", [pk], ERR_POINT),
                  ("multiply", [one, pk], ERR_POINT, len(pk)),
                  ("verify", [one * 2, digest, 4, pk], ERR_POINT),
                  ("compress", [pk], ERR_POINT, 1 + size)]
    if curve.cofactor > 1:
        outside = curve.encode(next(point for point in curve.points() if curve.times(n, point)))
        cases += [("check_on_curve", [outside], OK), ("check_point", [outside], ERR_POINT)]
    no_x = next(x for x in itertools.count() if not curve.with_x(x))
    for form, value in ((2, no_x), (3, no_x), (2, x + p), (2, p), (0, x), (1, x), (4, x), (6, x)):
        if value < 256**size:
            cases.append(("decompress", [bytes([form]) + big(value, size)], ERR_POINT, len(base)))
    return cases


def check_in_place(lib, handle, function, inputs, status, output=None):
    for index, value in enumerate(inputs):
        if output and isinstance(value, bytes):
            both = Buffer(value.ljust(len(output), b"\xaa"))
            arguments = [*inputs[:index], both, *inputs[index + 1:]]
            assert getattr(lib, f"xise_ec_{function}")(handle, both, *arguments) == status
            assert both.read().startswith(output), (function, index)


def check_broadly(lib):
    for curve in CURVES:
        handle = load(lib, curve)
        assert lib.xise_ec_field_len(handle) == curve.field_len
        assert lib.xise_ec_order_len(handle) == curve.order_len
        for case in [*seeded_cases(curve, 64), *edge_cases(curve), *refused_cases(curve)]:
            check(lib, handle, *case)
    for curve in SHORT:
        handle = load(lib, curve)
        for hash_len in (1, 20, 21, 28, 32, 48, 67, 200):
            for case in seeded_cases(curve, hash_len):
                check(lib, handle, *case)
        for case in [*seeded_cases(curve, 32), next(edge_cases(curve))]:
            check_in_place(lib, handle, *case)


def curves_for(target):
    """The back ends round lengths differently, so one target of each has the longest too."""
    if target.name in ("host-small", "rv32imc_xcrf"):
        return CURVES
    if target.name in ("rv32ec_xmmul", "rv64imac_xmmul-mmul", "rv32imc_xmword"):
        return [*SHORT, named("secp384r1"), named("secp521r1")]
    return SHORT[:1] if target.is_slow else [SHORT[0], named("brainpoolP256r1")]


for target in EVERY_BACK_END:
    with Library(target, sys.argv[1], *HEADERS, folders=FOLDERS) as lib:
        if target.name == "host":
            check_broadly(lib)
            continue
        for curve in curves_for(target):
            handle = load(lib, curve)
            for case in [*seeded_cases(curve, 64)[:4], *target.sample(refused_cases(curve), 8)]:
                check(lib, handle, *case)
