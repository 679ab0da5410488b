# RUN: %python %s %t
"""<xise/mont.h> against Python's integers, at every length where a back end changes its way."""

import random
import sys

from calls.curve_calls import MONT_BYTES, mont_words
from calls.library import ERR_LENGTH, ERR_MODULUS, OK, Buffer, Library
from calls.runtime_targets import EVERY_BACK_END
from models.curves import big

rng = random.Random(1985)
SIZES = [1, 3, 4, 5, 16, 17, 32, 33, 66, *range(24, 129, 8), 129, 144, 192, 257, 512]


def moduli(size):
    """The largest, the smallest, and a random one. Then one with leading zeros."""
    top = 2**(8 * size)
    return [top - 1, top // 256 + 1 + (size == 1), rng.randrange(top // 2, top) | 1,
            rng.randrange(3, max(4, top >> 8 * (size // 2))) | 1]


def check(lib, n, size):
    m = Buffer(MONT_BYTES)
    assert lib.xise_mont_init(m, big(n, size), size) == OK

    def number(value, length=size):
        x = Buffer(4 * mont_words(size) + 4)
        # Only a word's alignment is promised, and a 64-bit core has a faster path for more.
        x = x.at(rng.choice([0, 0, 0, 4]))
        lib.xise_mont_from_bytes(m, x, big(value, length) or None, length)
        return x

    def value(x):
        out = Buffer(size)
        lib.xise_mont_to_bytes(m, out, x)
        return int.from_bytes(out.read(), "big")

    for length in (0, size - 1, size + 1, 3 * size + 70):
        wide = rng.choice([256**length - 1, rng.randrange(256**length)])
        assert value(number(wide, length)) == wide % n, (n, wide)
    for a, b in [(n - 1, n - 1), (0, 1), (rng.randrange(n), rng.randrange(n))]:
        x, y, r = number(a), number(b), number(0)
        for function, expected in ((lib.xise_mont_mul, a * b), (lib.xise_mont_add, a + b),
                                   (lib.xise_mont_sub, a - b)):
            function(m, r, x, y)
            assert value(r) == expected % n, (n, a, b)
        lib.xise_mont_square(m, r, x)
        assert value(r) == a * a % n, (n, a)
        lib.xise_mont_mul(m, x, x, y)
        lib.xise_mont_sub(m, y, x, y)
        lib.xise_mont_mul(m, y, y, y)
        assert value(y) == (a * b - b)**2 % n, (n, a, b)
    lib.free()


def check_refusals(lib):
    for modulus, status in ((b"", ERR_LENGTH), (b"\1" * 513, ERR_LENGTH), (b"\0", ERR_MODULUS),
                            (b"\1", ERR_MODULUS), (bytes(40) + b"\1", ERR_MODULUS),
                            (bytes(9), ERR_MODULUS), (b"\xff" * 31 + b"\xfe", ERR_MODULUS)):
        m, x = Buffer(MONT_BYTES), Buffer(64)
        assert lib.xise_mont_init(m, modulus or None, len(modulus)) == status
        assert m.read().startswith(bytes(1160))
        lib.xise_mont_from_bytes(m, x, b"abc", 3)
        for function in (lib.xise_mont_mul, lib.xise_mont_add, lib.xise_mont_sub):
            function(m, x, x, x)
        lib.xise_mont_square(m, x, x)
        lib.xise_mont_to_bytes(m, x, x)
        assert x.read() == x.initial


for target in EVERY_BACK_END:
    with Library(target, sys.argv[1], "xise/mont.h", folders=("common", "arith-mont")) as lib:
        is_soft = target.is_slow or target.name == "host-soft"
        # Each of these has its own number or length of mmul's pieces.
        more = [256, 384, 448] if target.backend == "mmul" or target.name == "host" else []
        for size in [size for size in SIZES + more if size <= 40 or not is_soft]:
            choices = moduli(size)
            for n in choices if target.is_host or size <= 33 else rng.sample(choices, 1):
                check(lib, n, size)
        check_refusals(lib)
