"""Random expressions and statements that need no branch, for integers of any width.

A maker of expressions takes a block and `operand`, a function that draws an operand.
"""

from generators import edge_values
from generators.c_integers import (BOOL, COMPARISONS, MAX_WIDTH, STANDARD, WORD, Type, Undefined,
                                   bare_literal, binary, common_type, constant, count_bits)
from generators.evaluated_programs import Statement


def expression(block, makers, depth):
    """A tree of at most that many makers from the root to a leaf."""
    if depth == 0:
        return block.place(lambda place: place.type.width >= least_width(block))
    return block.draw(makers)(
        block, lambda: expression(block, makers, block.rng.choice([0, depth - 1])))


def least_width(block):
    """Most operands are of the wider types in scope."""
    widest = max(place.type.width for place in block.places)
    return 0 if block.rng.random() < 0.2 else min(widest // 2, 65)


def number(operand):
    """The operand, as a type that has a signed and an unsigned form of two bits or more."""
    return operand.to(WORD) if operand.type.width < 2 else operand


def unsigned(operand):
    operand = number(operand)
    return operand.to(operand.type.as_unsigned())


def wrapping(block, symbol, a, b):
    """The operation as it stands if that is defined, and otherwise in unsigned arithmetic."""
    plain = binary(symbol, a, b)
    if block.is_defined(plain):
        return plain
    kind = plain.type.as_unsigned()
    return binary(symbol, a.to(kind), b if symbol == "<<" else b.to(kind)).to(plain.type)


def literal(block, kind):
    value = edge_values.value(block.rng, kind)
    if kind.precise and value >= 0 and block.rng.random() < 0.3:
        return bare_literal(value, kind.signed)
    return constant(value, kind)


def pair(block, operand):
    """Two operands. Sometimes one is a literal, or both are the same."""
    a, style = operand(), block.rng.random()
    if style < 0.2:
        return block.rng.sample([a, literal(block, a.type)], 2)
    return a, a if style < 0.25 else operand()


def arithmetic(block, operand):
    return wrapping(block, block.rng.choice("++--**&|^"), *pair(block, operand))


def widening(block, operand):
    """A sum, difference or product in a type with room for it, or with nearly enough."""
    rng, (a, b), symbol = block.rng, pair(block, operand), block.rng.choice("+-***")
    exact = a.type.width + b.type.width if symbol == "*" else max(a.type.width, b.type.width) + 1
    kind = common_type(a.type, b.type).widened(max(exact + rng.choice([0, 0, 0, 1, 31, -1]), 2))
    result = wrapping(block, symbol, a.to(kind), b)
    return result >> min(a.type.width, kind.width - 1) if rng.random() < 0.3 else result


def unary(block, operand):
    a = operand()
    negated = -a if block.is_defined(-a) else -unsigned(a)
    return block.rng.choice([negated, negated, ~a, ~a, a.logical_not()])


def shift_count(block, width, operand):
    """A constant or a variable below the width."""
    rng = block.rng
    if rng.random() < 0.5:
        return constant(rng.choice([1, 31, 32, 33, 64, 127, 128, width - 1, width // 2,
                                    rng.randrange(width), rng.randrange(width)]) % width)
    count = operand()
    if rng.random() < 0.5:
        return count.to(WORD) % width
    return rng.choice([count, count.to(WORD)]) & (1 << width.bit_length() - 1) - 1


def shift(block, operand):
    a = operand()
    return wrapping(block, block.rng.choice(["<<", ">>"]), a,
                    shift_count(block, a.type.promoted().width, block.place))


def rotation(block, operand):
    a = unsigned(block.place())
    width = a.type.width
    count = shift_count(block, width, operand).to(WORD)
    return (a << count | a >> (constant(width) - count) % width).to(a.type)


def comparison(block, operand):
    return binary(block.rng.choice(list(COMPARISONS)), *pair(block, operand))


def by_constant(block, operand):
    """A quotient or a remainder. Some dividends are at or beside a multiple of the divisor."""
    rng, a = block.rng, number(operand())
    divisor = constant(edge_values.divisor(rng, a.type), a.type)
    if rng.random() < 0.15:
        multiple = wrapping(block, "*", a >> min(divisor.evaluate({}).bit_length(),
                                                 a.type.width - 1), divisor)
        a = wrapping(block, "-", multiple, block.place().to(WORD).to(Type(1)).to(a.type))
    return binary(rng.choice("/%%"), a, divisor)


def conversion(block, operand):
    rng, a = block.rng, operand()
    beside = a.type.width + rng.choice([0, 1, -1, 32, -32, 64, -a.type.width // 2])
    return a.to(rng.choice([BOOL, rng.choice(STANDARD), block.place().type, block.place().type,
                            *[Type(min(max(beside, 2), MAX_WIDTH), rng.random() < 0.5)] * 2]))


def bit_count(block, operand):
    rng, a = block.rng, unsigned(operand())
    name = rng.choice(["popcount", "clz", "ctz"])
    if name == "popcount" or rng.random() < 0.4:
        return count_bits(name, a, rng.choice([a.type.width, a.type.width, -1]))
    bit = constant(1 if name == "clz" else 1 << a.type.width - 1, a.type)
    return count_bits(name, (a | bit).to(a.type))


OPERATIONS = {arithmetic: 10, widening: 5, unary: 2, shift: 5, rotation: 0.7, comparison: 2.5,
              by_constant: 4, conversion: 2.5, bit_count: 1.2}


def target_for(block, value):
    """Mostly an object that keeps as many of the value's bits as any can."""
    widest = max(place.type.width for place in block.places)
    least = min(value.type.width, widest) if block.rng.random() < 0.7 else 0
    return block.place(lambda place: place.type.width >= least)


def assign(block, value):
    """An assignment of the value. One that is the same in every run would show little."""
    if len(set(block.values(value))) == 1 and block.rng.random() < 0.9:
        raise Undefined
    target = target_for(block, value)
    if block.rng.random() < 0.3:
        return compound(target, block.rng.choice("^+-"), value)
    return target.assign(value)


def compound(target, symbol, value):
    return Statement(f"{target} {symbol}= {value};",
                     target.assign(binary(symbol, target, value)).execute)


def update(block):
    """A compound assignment, an increment or a decrement."""
    rng, target = block.rng, block.place(lambda place: place.type.width > 1)
    symbol = rng.choice([*"+-**&|^/%", "<<", ">>", "++", "++", "--", "--"])
    if symbol in ("++", "--"):
        step = compound(target, symbol[0], constant(1, target.type))
        other = block.place()
        if other.is_variable and target.is_variable and other.text != target.text:
            return Statement(f"{other} = {target}{symbol};",
                             lambda s: (other.assign(target).execute(s), step.execute(s)))
        return Statement(rng.choice([f"{symbol}{target};", f"{target}{symbol};"]), step.execute)
    if symbol in ("<<", ">>"):
        return compound(target, symbol, shift_count(block, target.type.width, block.place))
    if symbol in "/%":
        return compound(target, symbol,
                        constant(edge_values.divisor(rng, target.type), target.type))
    return compound(target, symbol, block.place())


def overflow(block, symbols="+-*"):
    """A checked operation, whose result and flag both go to objects."""
    symbol = block.rng.choice(symbols)

    def suits(place):
        # Clang refuses a checked product of signed operands above 128 bits.
        return place.type.width > 1 and not (symbol == "*" and place.type.signed)
    result = block.place(lambda place: suits(place) and place.has_address)
    alike = block.rng.random() < 0.7
    a, b = (block.place(lambda place: place.type == result.type if alike else suits(place))
            for _ in range(2))
    flag = block.place(lambda place: place.is_variable and place.text != result.text)

    def execute(state):
        x, y = a.evaluate(state), b.evaluate(state)
        exact = {"+": x + y, "-": x - y, "*": x * y}[symbol]
        result.store(state, exact)
        flag.store(state, int(result.evaluate(state) != exact))
    name = {"+": "add", "-": "sub", "*": "mul"}[symbol]
    return Statement(f"{flag} = __builtin_{name}_overflow({a}, {b}, &{result});", execute)


def exchange(block):
    """Swaps two objects of one type, or rotates three."""
    kind = block.place().type
    alike = [place for place in block.places if place.type == kind]
    if len(alike) < 2:
        raise Undefined
    places, inner = block.rng.sample(alike, block.rng.randint(2, min(len(alike), 3))), block.inner()
    saved = inner.temporary(places[0])
    return inner.enclosed(*(to.assign(value) for to, value in zip(places, [*places[1:], saved])))
