# RUN: %python %s %t
"""<xise/bn.h> against Python's integers, at every length where a back end changes its way."""

import math
import random
import sys

from calls.library import ERR_INVERSE, ERR_LENGTH, ERR_MODULUS, OK, Buffer, Library
from calls.runtime_targets import EVERY_BACK_END
from models.curves import big

rng = random.Random(1995)
SHORT = [1, 2, 4, 5, 15, 16, 17, 32, 33]
LONG = [48, 64, 66, 96, 100, 128, 129, 256, 257, 384, 448, 512]


def runs(bits):
    """Long runs of ones and zeros provoke carries."""
    x = 0
    for _ in range(6):
        x ^= (1 << rng.choice([rng.randrange(bits + 1), rng.randrange(0, bits + 1, 32)])) - 1
    return x


def moduli(size):
    bits = 8 * size
    return [rng.getrandbits(bits) | 1 << bits - 1 | 1, 2**bits - 1, 2**(bits - 8) * 2 + 1,
            runs(bits) | 3, rng.getrandbits(bits // 2) | 3]


def operands(n, size):
    top = 256**size
    return [rng.randrange(top), runs(8 * size), top - 1, n - 1, top // 2, 0, 1, n, n // 2 + 1]


def check_power(lib, n, size, base, exponent):
    out = Buffer(size)
    assert lib.xise_bn_modexp(out, big(base, size), exponent or None, len(exponent), big(n, size),
                              size) == OK
    assert out.read() == big(pow(base, int.from_bytes(exponent, "big"), n), size), (n, base)


def check_inverses(lib, n, size, a):
    functions = [(lib.xise_bn_kaliski_inverse_vartime, 1), (lib.xise_bn_modinv, 0),
                 (lib.xise_bn_montgomery_inverse_vartime, 2)]
    for function, power in functions:
        out = Buffer(size)
        expected = ((OK, (pow(a, -1, n) << power * n.bit_length()) % n) if math.gcd(a, n) == 1 else
                    (ERR_INVERSE, 0))
        status = function(out, big(a, size), big(n, size), size)
        assert (status, int.from_bytes(out.read(), "big")) == expected, (n, a, power)


def check_rounds(lib):
    """Each number of batches that an inversion by mmul gathers in a round. The gcd runs on
    a / R^2, and if that is a power of two, f stays the modulus through whole rounds."""
    for size in (16, 24, 32, 40, 48, 56, 72):
        for n in moduli(size)[:2]:
            for a in (rng.randrange(n), pow(2, 24 * size - 1, n), pow(2, 16 * size, n), n - 1):
                out = Buffer(size)
                expected = (OK, pow(a, -1, n)) if math.gcd(a, n) == 1 else (ERR_INVERSE, 0)
                status = lib.xise_bn_modinv(out, big(a, size), big(n, size), size)
                assert (status, int.from_bytes(out.read(), "big")) == expected, (n, a)


def check_windows(lib):
    """Every width, with the top window at every place in its byte."""
    for size, lengths in ((9, range(17)), (136, range(64, 70) if lib.target.is_host else ())):
        n = rng.getrandbits(8 * size) | 1
        for length in lengths:
            for exponent in (rng.randbytes(length), b"\xff" * length, bytes(length)):
                check_power(lib, n, size, rng.choice([0, rng.randrange(n)]), exponent)


def check_overlaps(lib):
    n, a, e = 2**89 - 1, rng.getrandbits(96), rng.getrandbits(96)
    for place in range(3):
        x = [Buffer(big(value, 12)) for value in (a, n, e)]
        assert lib.xise_bn_modexp(x[place], x[0], x[2], 12, x[1], 12) == OK
        assert x[place].read() == big(pow(a, e, n), 12)
    for function, factor in ((lib.xise_bn_modinv, 1), (lib.xise_bn_kaliski_inverse_vartime, 2**89)):
        for place in range(2):
            x = [Buffer(big(value, 12)) for value in (a, n)]
            assert function(x[place], *x, 12) == OK
            assert x[place].read() == big(pow(a, -1, n) * factor % n, 12)


def check_refusals(lib):
    for modulus, status in ((b"", ERR_LENGTH), (b"\1" * 513, ERR_LENGTH), (b"\0", ERR_MODULUS),
                            (b"\1", ERR_MODULUS), (bytes(40) + b"\1", ERR_MODULUS),
                            (bytes(9), ERR_MODULUS), (b"\xff" * 31 + b"\xfe", ERR_MODULUS)):
        size = len(modulus)
        for function, *exponent in ((lib.xise_bn_modexp, b"\3", 1), (lib.xise_bn_modinv,),
                                    (lib.xise_bn_kaliski_inverse_vartime,),
                                    (lib.xise_bn_montgomery_inverse_vartime,)):
            out = Buffer(size)
            assert function(out, b"\1" * size, *exponent, modulus, size) == status
            assert out.read() == bytes(size)


for target in EVERY_BACK_END:
    with Library(target, sys.argv[1], "xise/bn.h",
                 folders=("common", "arith-mont", "arith-bn")) as lib:
        is_broad = target.name == "host"
        is_slow = target.is_slow or target.name == "host-soft"
        for size in SHORT + ([] if is_slow else LONG if is_broad else [129, *rng.sample(LONG, 3)]):
            cases = [(n, a) for n in moduli(size) for a in operands(n, size)]
            if not is_broad:
                cases = [cases[0], *rng.sample(cases, 2 if size <= 33 else 0)]
            for i, (n, a) in enumerate(cases):
                check_power(lib, n, size, a, rng.randbytes(1 if size > 33 else 4))
                if size <= 129 or (is_broad and i % 4 == 0):
                    check_inverses(lib, n, size, a)
        if is_broad:
            for size in (32, 128, 256, 512):
                n = moduli(size)[0]
                check_power(lib, n, size, rng.randrange(n), rng.randbytes(size + 1))
        if target.name in ("host", "rv32imc_xcrf", "rv32ec_xmmul", "em9d"):
            check_windows(lib)
            check_overlaps(lib)
            check_refusals(lib)
        if target.name.startswith("rv32ec_xmmul"):
            check_rounds(lib)
