# RUN: %python %s %t
"""<xise/ec.h> at its edges: carries, and neutral, equal, opposite and small points."""

import functools
import itertools
import random
import sys

from calls.ec_calls import BUILT_IN, FOLDERS, HEADERS, check, load
from calls.library import ERR_POINT, ERR_SIGNATURE, OK, Buffer, Library
from calls.runtime_targets import TARGETS
from harness.toolchain import ROOT
from models.curves import big
from models.ec_model import WEI448, WEI25519, made_up, named, number_of

rng = random.Random(160)
DISTINCT, ANY, ANY_VARTIME, TWO_DOUBLINGS = range(4)
WITH_COFACTOR = [made_up(161, 7), made_up(162, 3), WEI25519, WEI448]


def check_field(lib, curve):
    p, size, handle = curve.p, curve.field_len, load(lib, curve)
    edges = [0, 1, p - 1, p - 2, p // 2, p // 2 + 1]
    edges += [x for bits in range(128, p.bit_length(), 128) for x in (2**bits - 1, p - 2**bits)]
    patterns = [number_of(b"".join(rng.choice([bytes(16), b"\xff" * 16, rng.randbytes(16)])
                                   for _ in range(5))) % 256**size % p for _ in range(120)]
    for a, b in [*itertools.product(edges, edges), *zip(patterns, patterns[1:])]:
        out = Buffer(5 * size)
        unit = pow(2, -lib.test_field(handle, out, big(a, size), big(b, size)), p)
        assert out.read() == b"".join(big(x % p, size) for x in (
            a * b * unit, a * a * unit, a + b, a - b, (a + a % 2 * p) // 2)), (curve, a, b)


@functools.cache
def small_points(curve):
    """All whose order divides the cofactor, but the neutral one."""
    found = set()
    for point in itertools.islice(curve.points(), 8):
        total = step = curve.times(curve.n, point)
        while total:
            found.add(total)
            total = curve.add(total, step)
    assert len(found) == curve.cofactor - 1
    return sorted(found)


def check_formulas(lib, curve):
    handle, size, g = load(lib, curve), curve.field_len, curve.g
    points = [g, curve.negate(g), curve.times(2), *small_points(curve)[:3]]
    if not curve.a:
        # Another x with the same y, and with the opposite.
        root = next(w for w in (pow(i, curve.p // 3, curve.p) for i in range(2, 99)) if w != 1)
        points.append((g[0] * root % curve.p, g[1]))
    for first, second in itertools.product(points, points):
        for z in (0, 1, rng.randrange(2, curve.p)):
            total = first if z else None
            twice = curve.add(total, total)
            wanted = dict.fromkeys([ANY, ANY_VARTIME], curve.add(total, second))
            if total and total != second:
                wanted[DISTINCT] = wanted[ANY]
            if first == second:
                wanted[TWO_DOUBLINGS] = curve.add(twice, twice)
            for formula, point in wanted.items():
                out = Buffer(1 + 2 * size)
                assert lib.test_formula(handle, out, formula, curve.encode(first), big(z, size),
                                        curve.encode(second)) == bool(point)
                assert not point or out.read() == curve.encode(point), (curve, formula, z)


def doubling_scalars(curve):
    """Those whose last window of 3, 4 or 5 bits adds a point to itself."""
    return {k for width in (3, 4, 5) for d in range(-1, -2**width, -2)
            if (curve.n + 2 * d) % 2**(width + 1) - 2**width == d
            for k in (curve.n + 2 * d, -2 * d)}


def comb_scalars(curve):
    """Those for which a sum of the comb has an exception.

    The sum so far, alone or less the digit, is then a multiple of n. Its signs give the scalar's.
    """
    n, spacing = curve.n, -(-curve.n.bit_length() // 5)
    length, found = 5 * spacing, set()
    for first in range(length - n.bit_length() + 1):
        low = sum(2**first - 1 << tooth * spacing for tooth in range(5))
        column = sum(1 << first + tooth * spacing for tooth in range(5))
        used = 2**length - 1 - low
        for multiple in range(1 - 2**(length - first) // n | 1, 2**(length - first) // n + 1, 2):
            bits = ((multiple * n << first) + used) // 2
            if bits >= 0 and not bits & ~used:
                found |= {2 * x - 2**length + 1 for x in (bits, bits ^ column)}
    return {k % n for k in found if 0 < abs(k) < n}


def check_scalars(lib, curve, reach):
    handle, n = load(lib, curve), curve.n
    for k in {*range(1, reach), *range(n - reach, n), n // 2, n // 2 + 1,
              *doubling_scalars(curve), *comb_scalars(curve)}:
        point = curve.encode(curve.times(k) if k < n // 2 else curve.negate(curve.times(n - k)))
        check(lib, handle, "public", [curve.scalar(k)], OK, point)
        check(lib, handle, "multiply", [curve.scalar(k), curve.encode(curve.g)], OK, point)


def check_verification(lib, curve):
    handle, n = load(lib, curve), curve.n

    def verify(r, s, z, key, status):
        digest = curve.scalar(z << -n.bit_length() % 8)
        check(lib, handle, "verify", [curve.scalar(r, s), digest, len(digest), curve.encode(key)],
              status)

    # u G + v d G, whose two halves meet at the start, at the end, or on the way.
    k = rng.randrange(n) | 1
    for d, u, v in ((1, 1, 1), (1, k, k), (-1, k, k - 2), (-1, 5 << 99, 1 + (5 << 99)), (2, 2, 1),
                    (1, 0, 1), (3, n - 1, n - 1), (-1, k, k), (1, 1, n - 1)):
        point = curve.times((u + v * d) % n)
        r = (point or curve.g)[0] % n
        s = r * pow(v, -1, n) % n
        verify(r, s, u * s % n, curve.times(d % n), OK if point else ERR_SIGNATURE)

    # A key for which s = 1, with an x that is small, and one that is above n.
    for start in [1, *[n + 1] * (n < curve.p)]:
        point = next(x for x in curve.points(start) if curve.cofactor == 1 or not curve.times(n, x))
        r = point[0] % n
        key = curve.times(pow(r, -1, n), curve.add(point, curve.negate(curve.times(9))))
        verify(r, 1, 9, key, OK)
        for bad in ((r + n, 1), (r, 1 + n), (r + 1, 1), (0, 1), (r, 0), (0, 0), (n, 1), (r, n)):
            verify(*bad, 9, key, ERR_SIGNATURE)


def check_small_subgroups(lib, curve):
    handle, one = load(lib, curve), curve.scalar(1)
    for small in small_points(curve):
        for point in (small, curve.add(small, curve.g)):
            pk = curve.encode(point)
            check(lib, handle, "check_point", [pk], ERR_POINT)
            check(lib, handle, "ecdh", [one, pk], ERR_POINT, curve.field_len)
            check(lib, handle, "verify", [one * 2, one, 1, pk], ERR_POINT)
            check(lib, handle, "decompress", [curve.compress(point)], ERR_POINT, len(pk))


def library(name):
    return Library(TARGETS[name], sys.argv[1], *HEADERS,
                   str(ROOT / "test/runtime/Inputs/ec-steps.h"), folders=FOLDERS)


SHORTEST, BUILT = named(BUILT_IN[0]), list(map(named, BUILT_IN))
assert doubling_scalars(SHORTEST) and comb_scalars(SHORTEST)

with library("host") as lib:
    for curve in (SHORTEST, named("secp160r1"), named("secp160k1"), *WITH_COFACTOR[:3]):
        check_formulas(lib, curve)
        check_scalars(lib, curve, 66 if curve.field_len < 32 else 3)
        check_verification(lib, curve)
    for curve in BUILT[1:]:
        check_scalars(lib, curve, 3)
    for curve in WITH_COFACTOR:
        check_small_subgroups(lib, curve)
    check_field(lib, named("secp521r1"))

for name in ("rv32imc", "rv32ec_xmmul", "em9d", "rv32imc_xmword", "em+xcrf", "rv32imc_xcrf"):
    with library(name) as lib:
        check_scalars(lib, SHORTEST, 1)
        # Each length that has code of its own, with primes that fill it and that do not.
        for curve in (SHORTEST, named("secp256k1"), BUILT[2]):
            check_field(lib, curve)
        if name == "rv32imc_xcrf":
            check_formulas(lib, SHORTEST)
            for curve in (made_up(257, 4), *BUILT[3:5], named("secp521r1")):
                check_field(lib, curve)
