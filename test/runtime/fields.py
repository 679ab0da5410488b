# RUN: %python %s %S/Inputs/fields.h %t
"""Both fields and both orders against Python's integers, where random keys never reach."""

import itertools
import random
import struct
import sys

from calls.library import Buffer, Library
from calls.runtime_targets import EVERY_BACK_END
from models.curves import P256, P25519, L, N, little

header, stem = sys.argv[1:]
rng = random.Random(25519)
R = 2**256


def extreme_limbs():
    limbs = [0, 1, 2, 0xffff, 0x7fffffff, 0x80000000, 0xfffffffe, 0xffffffff, rng.getrandbits(32)]
    return sum(rng.choice(limbs) << 32 * i for i in range(8))


def pairs(edges, limit):
    return [*itertools.product(edges, edges),
            *((extreme_limbs() % limit, extreme_limbs() % limit) for _ in range(300))]


EDGES_25519 = [0, 1, 18, 19, 37, 38, 2**32 - 1, 2**128 - 1, 2**224 - 1, 2**224, 3 * 2**224,
               P25519 - 1, P25519, 2**255 - 1, 2**255, 2**255 + 2**225, 2 * P25519 - 1, 2 * P25519,
               R - 2**224, R - 2**128, R - 1]
EDGES_256 = [0, 1, 2, 2**96 - 1, 2**96, 2**128 - 1, 2**192 - 1, 2**192, 2**224 - 1, 2**255,
             R - P256, R - P256 - 1, P256 // 2, P256 // 2 + 1, P256 - 2**96, P256 - 2**192,
             P256 - 2, P256 - 1]
PAIRS_25519, PAIRS_256 = pairs(EDGES_25519, R), pairs(EDGES_256, P256)
# Products whose results lie at the edges too.
PAIRS_25519 += [(a, edge * pow(a, -1, P25519) % P25519 + P25519 * rng.getrandbits(1))
                for edge in EDGES_25519 for a in (rng.randrange(R), R - 1)]
PAIRS_256 += [(a, edge * R * pow(a, -1, P256) % P256)
              for edge in EDGES_256 for a in (rng.randrange(P256), P256 - 1)]
SINGLES = [0, 1, 2, 2**255, 2**30, 2**240, *(extreme_limbs() for _ in range(100)),
           *(rng.getrandbits(256) for _ in range(400))]


def results(function, count, *numbers):
    out = Buffer(32 * count)
    function(out, *numbers)
    data = out.read()
    return [int.from_bytes(data[i:i + 32], "little") for i in range(0, len(data), 32)]


def inverse(x, p):
    return pow(x, p - 2, p)


def check_25519(lib):
    p, factor = P25519, R if lib.target.backend.startswith("mmul") else 1
    over = inverse(factor, p)
    # What each back end takes a product to be below.
    tight = (2**255 + 2**238 if lib.target.backend == "crf" else 2**255 + 2**30
             if lib.target.backend.startswith("mword") and lib.target.name.startswith("em") else R)
    for a, b in PAIRS_25519:
        found = results(lib.test_fe, 10, little(a), little(b))
        assert [x % p for x in found] == [x % p for x in (
            a * b * over, a * a * over, a + b, a - b, a * (b + a) * over, a * (b - a) * over,
            a + 121666 * b, a * factor, a * over, -a)] and found[8] < p, (hex(a), hex(b))
        assert max(found[:2]) < tight, (hex(a), hex(b))
    edges = [0, 1, 2**32 - 1, 2**128 - 1, p, 2**255 - 1, 2**255, tight - 38, tight - 1]
    for a, b in itertools.product(edges, edges):
        found = results(lib.test_fe_add_sub, 2, little(a), little(b))
        assert [x % p for x in found] == [(a + b) % p, (a - b) % p], (hex(a), hex(b))
    for a in [0, p, p - 1, R - 1, *lib.target.sample(SINGLES, 16)]:
        assert [x % p for x in results(lib.test_fe_powers, 3, little(a))] == [
            *[inverse(a * over, p) * factor % p] * 2,
            pow(a * over, (p - 5) // 8, p) * factor % p], hex(a)


def check_digits(lib):
    """The largest columns that the ladder's digits of 29 bits can make."""
    top, slack = 2**29 - 1, 2**25
    extremes = [[-slack] + [0] * 8, [top + slack] + [top] * 8,
                *([rng.choice((-slack, 0, top + slack)), *rng.choices((0, top), k=8)]
                  for _ in range(10))]
    for first, second in itertools.product(extremes, extremes):
        a, b = (sum(digit << 29 * i for i, digit in enumerate(x)) for x in (first, second))
        found = results(lib.test_fe_digits, 4, *(struct.pack("<9i", *x) for x in (first, second)))
        s, d = a + b, a - b
        assert [x % P25519 for x in found] == [
            x % P25519 for x in (s * s, s * d, d * d, d * (a + 121666 * d))], (first, second)


def check_p256(lib):
    p, over = P256, inverse(R, P256)
    for a, b in PAIRS_256:
        assert results(lib.test_fp, 7, little(a), little(b)) == [x % p for x in (
            a * b * over, a * a * over, a + b, a - b, a * (p + 1) // 2, a * R, a * over)], (
                hex(a), hex(b))
    for a in [0, p - 1, R % p, *(x % p for x in lib.target.sample(SINGLES, 16))]:
        assert results(lib.test_fp_powers, 3, little(a)) == [
            *[inverse(a * over, p) * R % p] * 2, pow(a * over, (p + 1) // 4, p) * R % p], hex(a)


def check_orders(lib):
    for is_p256, n in enumerate((L, N)):
        for a in [0, 1, n - 1, n, n + 1, R - 1, *lib.target.sample(SINGLES, 16)]:
            assert results(lib.test_scalar, 4, little(a), is_p256) == [
                a % n, a * a * inverse(R, n) % n, *[R * inverse(a, n) % n] * 2], hex(a)


for target in EVERY_BACK_END:
    with Library(target, stem, header) as lib:
        check_25519(lib)
        if target.name == "em":
            check_digits(lib)
        check_p256(lib)
        check_orders(lib)
