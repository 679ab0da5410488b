"""Random widths, values and divisors, drawn towards the edges where arithmetic goes wrong."""

from generators.c_integers import MAX_WIDTH

# A function over wider numbers than this gets fewer statements, as each takes long to compile.
LARGE = 600
PRIMES = [
    2**255 - 19, 2**255 - 19, 2**130 - 5, 2**127 - 1, 2**521 - 1, 2**448 - 2**224 - 1,
    2**192 - 2**64 - 1, 2**224 - 2**96 + 1,
    2**256 - 2**224 + 2**192 + 2**96 - 1, 2**256 - 2**224 + 2**192 + 2**96 - 1,
    2**384 - 2**128 - 2**96 + 2**32 - 1, 2**256 - 2**32 - 977,
    2**252 + 27742317777372353535851937790883648493,
]


def wide_width(rng, large=True):
    """From 65 bits up, and often at or beside a whole number of registers."""
    low, high = rng.choices([(65, 128), (129, 320), (321, 600), (601, 2100), (2101, MAX_WIDTH),
                             (MAX_WIDTH - 1, MAX_WIDTH)],
                            [8, 58, 26, 5 * large, 2 * large, 0.7 * large])[0]
    width = rng.randint(low, high)
    if rng.random() < 0.7:
        step = rng.choice([32, 64, 128, 128])
        width = round(width / step) * step + rng.choice([0, 0, 0, 1, -1])
    return min(max(width, 65), MAX_WIDTH)


def pattern(rng, width):
    """A number of at most that many bits."""
    ones, style = (1 << width) - 1, rng.random()
    if style < 0.45:
        return rng.getrandbits(width)
    if style < 0.65:
        size = rng.choice([32, 32, 64, 128])
        return ones & sum(rng.choice([0, 2**size - 1, 2**size - 1, 1, 2**(size - 1),
                                      rng.getrandbits(size)]) << bit
                          for bit in range(0, width, size))
    some, top = rng.randint(1, width), 1 << width - 1
    return ones & rng.choice([0, 1, 2, ones, ones, ones - 1, top, top, top - 1, top + 1,
                              1 << some - 1, (1 << some) - 1, ones << some, rng.getrandbits(some)])


def value(rng, kind, bits=None):
    """Of the type. With `bits`, it would also fit one of that width."""
    bits = min(bits or kind.width, kind.width)
    return kind._replace(width=bits, precise=True).convert(pattern(rng, bits))


def near_multiple(rng, kind, modulus):
    """An operand of a reduction: below the modulus, above it, or beside one of its multiples."""
    most = kind.highest // modulus
    multiple = modulus * rng.choice([0, 1, 1, 1, 2, most, rng.randint(0, most)])
    return kind.convert(rng.choice([multiple + rng.choice([-1, -1, 0, 1, -2]), value(rng, kind),
                                    value(rng, kind), rng.randrange(modulus)]))


def modulus(rng, bits):
    """A number of about that many bits, and no more, in a shape that may have its own reduction."""
    top = 1 << bits - 1
    small = rng.getrandbits(min(rng.choice([4, 10, 31, 32, 33, 64, bits // 2]), bits - 1))
    sparse = 2 * top + rng.choice([-1, 1]) - sum(
        rng.choice([1, -1]) << bit for bit in range(32, bits - 1, 32) if rng.random() < 0.3)
    found = rng.choice([2 * top - (small | 1), 2 * top - (small | 1), 2 * top - small - 1,
                        2 * top - 1, top + small, top, sparse, top | pattern(rng, bits) | 1,
                        top | rng.getrandbits(bits) | 1, top | rng.getrandbits(bits) | 1,
                        top | rng.getrandbits(bits) & -2 << rng.randrange(bits) // 2])
    return found if 0 < found < 2 * top else 2 * top - 1


def divisor(rng, kind):
    """A constant of the type that is not zero."""
    bits = kind.width - kind.signed
    found = rng.choice([
        rng.choice([1, 3, 7, 10, 10, 255, 3329, 65537, 10**9, 2**32 - 1, 2**32 + 1, 10**19]),
        rng.choice(PRIMES), 1 << rng.randrange(bits), modulus(rng, rng.randint(1, bits)),
        modulus(rng, rng.choice([bits, bits, (bits + 1) // 2, max(bits - 1, 1)]))])
    if found > kind.highest:
        found = modulus(rng, rng.randint(1, bits))
    return -found if kind.signed and rng.random() < 0.35 else found
