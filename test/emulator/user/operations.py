# RUN: %python %s %t
"""Each computing operation of a body agrees with Python, at widths on both sides of each limb."""

import itertools
import math
import operator
import random
import struct
from fractions import Fraction

from harness.tiers import tier
from notes import POINTER, WRITES, Instruction
from programs import Arc, Riscv
from steps import BINARY, COMPARISONS, UNARY, signed

WIDTHS = [1, 2, 7, 8, 31, 32, 33, 63, 64, 65, 72, 127, 128, 129, 192, 255, 256, 512, 521, 1088]
ROOM = 60000
rng = random.Random(30)


def awkward(width):
    """Limbs of all zeros or ones make carries run, and a division's guesses too large."""
    limbs = (rng.choice((0, 1, 2**63, 2**63 - 1, 2**64 - 1, 2**64 - 2, rng.getrandbits(64)))
             for _ in range(0, width, 64))
    value = sum(limb << 64 * i for i, limb in enumerate(limbs)) % (1 << width)
    return rng.choice((value, value >> rng.randrange(width), rng.getrandbits(width)))


def integer_cases(width, count):
    """The operation, the result and the sources, each of those as a width and a value."""
    edges = sorted({0, 1, 1 << width - 1, (1 << width) - 1})
    for name, model in BINARY.items():
        pairs = [*itertools.product(edges, edges),
                 *((awkward(width), awkward(width)) for _ in range(count))]
        if "sh" in name:
            pairs += [(awkward(width), by % (1 << width)) for by in (
                63, 64, 65, width - 1, width, width + 1, 2**32, 2**64, rng.randrange(width))]
        for a, b in pairs:
            if b or not name.endswith(("div", "rem")):
                yield (name, (1 if name in COMPARISONS else width, model(a, b, width)),
                       (width, a), (width, b))
    for a in [*edges, *(awkward(width) for _ in range(count // 4))]:
        for name, model in UNARY.items():
            if name != "bswap" or width % 8 == 0:
                yield name, (width, model(a, width)), (width, a)
        other, choice, b = rng.choice(WIDTHS), rng.randrange(2), awkward(width)
        yield "move", (other, a), (width, a)
        yield "extend", (max(other, width), signed(a, width)), (width, a)
        yield "select", (width, a if choice else b), (1, choice), (width, a), (width, b)


def float_of(bits, width):
    return struct.unpack("<f" if width == 32 else "<d", bits.to_bytes(width // 8, "little"))[0]


def nearest(value, width):
    """The bits of a float, or of a fraction that is rounded here, once and exactly."""
    digits, least, limit = (24, -149, 2**128) if width == 32 else (53, -1074, 2**1024)
    if isinstance(value, float) and math.isnan(value):
        return 0x7FC00000 if width == 32 else 0x7FF8 << 48
    if value and value not in (math.inf, -math.inf):
        size = abs(Fraction(value))
        exponent = size.numerator.bit_length() - size.denominator.bit_length()
        exponent += size >= Fraction(2) ** exponent
        unit = Fraction(2) ** max(exponent - digits, least)
        size = round(size / unit) * unit
        value = (math.inf if size >= limit else float(size)) * (-1 if value < 0 else 1)
    return int.from_bytes(struct.pack("<f" if width == 32 else "<d", value), "little")


def float_result(function, x, y):
    if function is operator.truediv and y == 0:
        return x * math.copysign(math.inf, y)
    is_ordinary = math.isfinite(x) and math.isfinite(y)
    return (is_ordinary and function(Fraction(x), Fraction(y))) or function(x, y)


def float_cases(width, count):
    specials = [1, 1 << width - 1, *(nearest(value, width) for value in (
        0.0, 1.0, -2.5, 3e38, 1e308, math.inf, -math.inf, math.nan))]
    others = [rng.choice((rng.getrandbits(width), nearest(rng.uniform(-1e6, 1e6), width)))
              for _ in range(count)]
    for a, b in [*itertools.product(specials, specials), *zip(others, others[1:])]:
        x, y = float_of(a, width), float_of(b, width)
        for name, function in (("fadd", operator.add), ("fsub", operator.sub),
                               ("fmul", operator.mul), ("fdiv", operator.truediv)):
            yield (name, (width, nearest(float_result(function, x, y), width)),
                   (width, a), (width, b))
        yield "feq", (1, x == y), (width, a), (width, b)
        yield "flt", (1, x < y), (width, a), (width, b)
    for a in specials + others:
        x = float_of(a, width)
        yield "fsqrt", (width, nearest(math.sqrt(x) if x >= 0 else math.nan, width)), (width, a)
        yield "fconvert", (96 - width, nearest(x, 96 - width)), (width, a)
    for bits in (1, 8, 24, 32, 33, 64):
        # The second would round twice on the way through a double.
        for a in [(1 << bits) - 1, (2**62 + 2**38 + 1) % (1 << bits),
                  *(awkward(bits) for _ in range(8))]:
            for letter, value in (("s", signed(a, bits)), ("u", a)):
                yield f"{letter}tof", (width, nearest(value, width)), (bits, a)
                near = nearest(Fraction(value * 7, 8), width)
                yield f"fto{letter}", (bits, int(float_of(near, width))), (width, near)


def check_batch(program, cases):
    """One body runs them all, and stores the results where the program outputs them."""
    instruction = Instruction(0, "cases", operands=[POINTER], effects=WRITES)
    body, offset = instruction.body, 0
    for name, (width, _), *sources in cases:
        operands = [body.value(*source) for source in sources]
        # The result may replace a source.
        result = rng.choice([body.value(width, -1),
                             *(value for value in operands if body.values[value][0] == width)])
        body.step(name, result, *operands).step("store", result, body.offset(0, offset))
        offset += -(-width // 8)
    body.step("return")
    done = program.redefine(instruction).run()
    assert done.returncode == 0, done.stderr
    offset = 0
    for name, (width, expected), *sources in cases:
        size = -(-width // 8)
        got = int.from_bytes(done.stdout[offset:offset + size], "little")
        assert got == expected % (1 << width), (name, sources, hex(got))
        offset += size


def check(program, cases):
    batch, size = [], 0
    for case in cases:
        if size + case[1][0] // 8 >= ROOM:
            check_batch(program, batch)
            batch, size = [], 0
        batch.append(case)
        size += case[1][0] // 8 + 1
    check_batch(program, batch)


def driver(target):
    program = target()
    program.user(0, 0, 13)
    program.set(13, f"output + {ROOM}")
    return program.build()


count = tier(24, 600)
check(driver(Riscv), itertools.chain(
    *(integer_cases(width, count) for width in tier(WIDTHS, [*range(1, 260), *WIDTHS])),
    (case for case in integer_cases(65536, 4) if rng.randrange(tier(8, 1)) == 0),
    *(float_cases(width, 4 * count) for width in (32, 64))))
check(driver(Arc), itertools.chain(integer_cases(33, 8), integer_cases(200, 8), float_cases(32, 8)))
