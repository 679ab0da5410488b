"""The ways in which constant-time source chooses without a branch.

An optimiser recognises many of them, and makes a select, a minimum or a saturating operation.
The makers are those of integer_operations.py.
"""

from generators.c_integers import BOOL, WORD, constant, count_bits
from generators.integer_operations import comparison, literal, number, unsigned, wrapping


def sign_mask(a):
    """All ones if the top bit is set."""
    return a.to(a.type.as_signed()) >> a.type.width - 1


def bit(block, operand):
    """An expression that is 0 or 1."""
    rng, a, b = block.rng, unsigned(operand()), block.place()
    top, b = a.type.width - 1, b.to(a.type)
    return rng.choice([
        comparison(block, operand), comparison(block, operand), comparison(block, block.place),
        a & 1, a >> rng.randint(0, top) & 1, a >> top, a.to(BOOL), a.logical_not(),
        a.logical_not().logical_not(), (a | -a).to(a.type) >> top,
        (~a & a - 1).to(a.type) >> top, (a ^ (a ^ b | a - b ^ b)).to(a.type) >> top,
        comparison(block, block.place) & comparison(block, block.place),
        comparison(block, block.place) | b.logical_not()])


def spread(block, flag, kind):
    """All ones of the type if the flag is 1, and zero if it is 0."""
    plain = kind.as_unsigned()
    one, top = flag.to(plain), kind.width - 1
    return block.rng.choice([
        -one, -one, constant(0, plain) - one, ~(one - 1), (one ^ 1) - 1,
        one * constant(-1, plain), sign_mask((one << top).to(plain)),
        -flag.to(WORD.as_signed())]).to(kind)


def mask(block, operand, kind):
    if block.rng.random() < 0.15:
        return sign_mask(number(operand())).to(kind)
    return spread(block, bit(block, operand), kind)


def blend(block, m, a, b):
    """a where the mask is set, and otherwise b. All three have one type."""
    x, y, n = unsigned(a), unsigned(b), unsigned(m)
    return block.rng.choice([
        a & m | b & ~m, a & m | b & ~m, a & m ^ b & ~m, b ^ (a ^ b) & m, a ^ (a ^ b) & ~m,
        (a | ~m) & (b | m), (x & n) + (y & ~n), y + (x - y & n)]).to(a.type)


def alike(block, operand):
    a = number(operand())
    b = literal(block, a.type) if block.rng.random() < 0.25 else block.place()
    return a, b.to(a.type)


def select(block, operand):
    a, b = alike(block, operand)
    return blend(block, mask(block, block.place, a.type), a, b)


def select_by_two_masks(block, operand):
    (a, b), flag = alike(block, operand), bit(block, block.place)
    return a & spread(block, flag, a.type) | b & spread(block, flag ^ 1, a.type)


def select_of_loads(block, operand):
    a = block.place(lambda place: not place.is_variable and place.type.width > 1)
    b = block.place(lambda place: not place.is_variable and place.type == a.type)
    return blend(block, mask(block, operand, a.type), a, b)


def masked_operation(block, operand):
    a, b = map(unsigned, alike(block, operand))
    m = mask(block, block.place, a.type)
    return block.rng.choice([a & m, a | m, a + (b & m), a - (b & m), a ^ b & m, (a ^ m) - m,
                             a - (b & spread(block, a >= b, a.type))])


def times_bit(block, operand):
    a, b = map(unsigned, alike(block, operand))
    flag = bit(block, block.place).to(block.rng.choice([BOOL, a.type]))
    return block.rng.choice([a * flag, b + flag * (a - b), a * flag + b * (flag ^ 1), a << flag])


def extreme(block, operand):
    a, b = alike(block, block.place)
    return blend(block, spread(block, block.rng.choice([a < b, a > b, a <= b]), a.type), a, b)


def magnitude(block, operand):
    a = number(block.place())
    a = a.to(a.type.as_signed())
    m = block.rng.choice([sign_mask(a), spread(block, a < 0, a.type)]).to(a.type)
    return block.rng.choice([
        wrapping(block, "-", a ^ m, m), wrapping(block, "+", a, m) ^ m, (a > 0) - (a < 0), a & ~m,
        blend(block, m, (-unsigned(a)).to(a.type), a)])


def saturating(block, operand):
    a, b = map(unsigned, alike(block, block.place))
    kind, signed = a.type, a.type.as_signed()
    total, wide = (a + b).to(kind), kind.widened(2 * kind.width)
    product = a.to(wide) * b
    limit = (a >> kind.width - 1).to(kind) + constant(signed.highest, kind)
    overflowed = sign_mask(((a ^ total) & (b ^ total)).to(kind)).to(kind)
    return block.rng.choice([
        total | spread(block, total < a, kind), (a - b).to(kind) & spread(block, a >= b, kind),
        a + a.unequal(constant(-1, kind)), a - a.unequal(0),
        product.to(kind) | spread(block, product > constant(-1, kind), kind),
        blend(block, overflowed, limit.to(kind), total)])


def three_way(block, operand):
    a, b = alike(block, block.place)
    return (a > b) - (a < b)


def counting(block, operand):
    """Bit counts in the spellings that an optimiser knows."""
    a, x = unsigned(block.place()), block.place().to(WORD)
    pairs = x - (x >> 1 & 0x55555555)
    nibbles = (pairs & 0x33333333) + (pairs >> 2 & 0x33333333)
    return block.rng.choice([
        (nibbles + (nibbles >> 4) & 0x0f0f0f0f) * 0x01010101 >> 24,
        count_bits("popcount", (~a & a - 1).to(a.type)), (a & a - 1).equal(0), a & -a,
        count_bits("popcount", a) & 1, count_bits("popcount", a).equal(1)])


IDIOMS = {select: 8, select_by_two_masks: 1.5, select_of_loads: 3, masked_operation: 4,
          times_bit: 3, extreme: 3, magnitude: 2.5, saturating: 3, three_way: 1, counting: 1.5,
          bit: 2}
