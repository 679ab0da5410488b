"""What only the wide programs have: branches, division by variables, floats and calls."""

import math
import struct

from generators import edge_values
from generators.c_integers import INT, STANDARD, WORD, Expression, Type, binary, choice, constant
from generators.evaluated_programs import (NOINLINE, RUNS, Block, Place, Statement, braces, branch,
                                           sequence)
from generators.integer_operations import (OPERATIONS, assign, comparison, compound, exchange,
                                           expression, number, overflow, update, wrapping)

# The bits of the significand, the exponent that overflows, and the code for `struct`.
FLOATS = {"float": (24, 128, "<f"), "double": (53, 1024, "<d")}


def wide_place(block, accept=lambda place: True):
    return block.place(lambda place: place.type.width > 64 and accept(place))


def condition(block):
    rng, a = block.rng, wide_place(block)
    return rng.choice([comparison(block, block.place), comparison(block, lambda: wide_place(block)),
                       a, a >> rng.randrange(a.type.width) & 1, block.place() & 1])


def conditional(block, operand):
    return choice(condition(block), operand(), operand())


def by_variable(block, operand):
    """Divisors of every length, as the quotient of two numbers of one length is 0 or 1."""
    rng, a, b = block.rng, operand(), number(block.place())
    if rng.random() < 0.6:
        b = b >> block.place().to(WORD) % b.type.width
    symbol = rng.choice("/%")
    if block.is_defined(binary(symbol, a, b)):
        return binary(symbol, a, b)
    if b.type.signed or rng.random() < 0.5:
        return choice((b > 0) | (b < -1) if b.type.signed else b, binary(symbol, a, b), a)
    return binary(symbol, a, b | 1)


def call(block, operand):
    if not block.may_call:
        return operand()
    rng = block.rng
    # Many arguments reach the stack.
    arguments = [operand(), *(block.place() for _ in range(rng.choice([0, 1, 1, 2, 8])))]
    rng.shuffle(arguments)

    def write_result(own):
        if rng.random() < 0.4:  # which must leave the caller's argument alone
            own.grow({update: 1})
        result = expression(own, EXPRESSIONS, 1)
        return result ^ own.places[-1] if len(arguments) > 2 else result
    return block.helper(wide_place(block).type, arguments, write_result)(*arguments)


def variadic_call(block, operand):
    if not block.may_call:
        return operand()
    rng, name = block.rng, block.program.name("variadic")
    arguments = [wide_place(block) if rng.random() < 0.7 else block.place().to(kind)
                 for kind in rng.choices([INT, Type(64, False, False)], k=rng.randint(1, 4))]
    kind = wide_place(block).type.as_unsigned()
    symbols = rng.choices("^+-", k=len(arguments))
    steps = "".join(f"sum {symbol}= ({kind})__builtin_va_arg(list, {argument.type});\n"
                    for symbol, argument in zip(symbols, arguments))
    block.program.define(name, f"{NOINLINE} {kind} {name}(int first, ...) " + braces(
        f"__builtin_va_list list;\n__builtin_va_start(list, first);\n{kind} sum = first;\n"
        f"{steps}__builtin_va_end(list);\nreturn sum;"))
    total = constant(5, kind)
    for symbol, argument in zip(symbols, arguments):
        total = binary(symbol, total, argument.to(kind))
    return Expression(f"{name}(5, {', '.join(map(str, arguments))})", kind, total.evaluate)


def rounded(value, precision):
    """The nearest integer with that many significant bits, and the even one in a tie."""
    unit = 1 << max(abs(value).bit_length() - precision, 0)
    quotient, rest = divmod(value, unit)
    return (quotient + (2 * rest + quotient % 2 > unit)) * unit


def to_float(block, operand):
    """The bits of the nearest float or double."""
    name, a = block.rng.choice(list(FLOATS)), wide_place(block)
    precision, limit, code = FLOATS[name]
    if a.type.width >= limit:
        a = a >> a.type.width - limit + 1
    kind = Type(8 * struct.calcsize(code), False, False)

    def evaluate(state):
        return int.from_bytes(struct.pack(code, rounded(a.evaluate(state), precision)), "little")
    return Expression(f"(union {{ {name} real; {kind} bits; }}){{{a}}}.bits", kind, evaluate)


def from_float(block, operand):
    if "run" not in block.states[0]:
        return operand()
    rng, kind, table = block.rng, wide_place(block).type, block.program.name("reals")
    name = rng.choice(list(FLOATS))
    precision, limit, _ = FLOATS[name]
    top = min(kind.width - kind.signed, limit)
    exponents = [rng.choice([top, rng.randint(-2, top), rng.randint(-2, 64)]) for _ in range(RUNS)]
    reals = [math.ldexp(edge_values.pattern(rng, precision), exponent - precision)
             * rng.choice([1, -1 if kind.signed else 1]) for exponent in exponents]
    if kind.signed and top < limit:
        reals[0] = float(kind.lowest)
    block.program.define(table, f"{name} {table}[] = {{{', '.join(map(float.hex, reals))}}};")
    return Expression(f"(({kind}){table}[run])", kind, lambda state: int(reals[state["run"]]))


EXPRESSIONS = {**OPERATIONS, conditional: 3, by_variable: 3, call: 3, variadic_call: 0.8,
               to_float: 0.9, from_float: 0.9}


def compute(block):
    return assign(block, expression(block, EXPRESSIONS, block.rng.choice([1, 2, 2])))


def divide_in_place(block):
    return compound(wide_place(block), block.rng.choice("/%"), block.place() | 1)


def through_pointers(block):
    """A function of three pointers, of which any may be equal."""
    rng, name = block.rng, block.program.name("through")
    kind = wide_place(block, lambda place: place.has_address).type
    targets = [block.place(lambda place: place.has_address and place.type == kind)
               for _ in range(3)]
    if rng.random() < 0.5:
        targets[rng.randint(1, 2)] = targets[0]
    r, a, b = (Place(f"(*{pointer})", kind, target.key) for pointer, target in zip("rab", targets))
    own = Block(block.program, block.states, [a, b])
    body = r.assign(rng.choice([wrapping(own, rng.choice("+-**"), a, b),
                                expression(own, OPERATIONS, rng.randint(1, 2))]))
    if rng.random() < 0.3:
        body = sequence(body, compound(r, "^", b >> 1))
    block.program.define(name, f"{NOINLINE} void {name}({kind} *r, const {kind} *a, "
                               f"const {kind} *b) {braces(body.text)}")
    return Statement(f"{name}({', '.join(f'&{target}' for target in targets)});", body.execute)


def by_value(block):
    """A structure with a wide member goes to a function, and comes back changed."""
    rng, name, target = block.rng, block.program.name("by_value"), wide_place(block)
    narrow = block.place().to(rng.choice(STANDARD))
    packed = "__attribute__((packed)) " * rng.randrange(2)
    kind = target.type.as_unsigned()
    block.program.define(name, (
        f"struct {packed}{name} {{ {narrow.type} narrow; {target.type} wide; }};\n"
        f"{NOINLINE} struct {name} {name}(struct {name} s) {{\n"
        f"  s.wide -= ({kind})s.narrow;\n  return s;\n}}"))
    return Statement(f"{target} = {name}((struct {name}){{{narrow}, {target}}}).wide;",
                     target.assign(target - narrow.to(kind)).execute)


STRAIGHT = {compute: 14, update: 3, divide_in_place: 0.4, overflow: 1.5, through_pointers: 1.5,
            by_value: 0.5}


def either(block):
    arms = [block.inner().grow(STRAIGHT) for _ in range(block.rng.randint(1, 2))]
    return branch(condition(block), *arms)


def switch(block):
    """Some labels are values that occur, and others differ from one in a single bit."""
    rng, subject = block.rng, wide_place(block)
    kind, target = subject.type, block.place(lambda place: place.type.width > 7)
    seen = rng.sample(block.values(subject), 3)
    near = [value ^ 1 << rng.randrange(kind.width) for value in block.values(subject)[:2]]
    labels = dict.fromkeys(map(kind.convert, [*seen, *near, *range(rng.choice([0, 0, 5]))]))
    arms = {label: compound(target, "^", constant(i + 1)) for i, label in enumerate(labels)}
    default = update(block)
    cases = "".join(f"case {constant(label, kind)}: {arm.text} break;\n"
                    for label, arm in arms.items())
    return Statement(f"switch ({subject}) " + braces(f"{cases}default: {default.text}"),
                     lambda state: arms.get(subject.evaluate(state), default).execute(state))


def loop(block):
    makers = {**STRAIGHT, exchange: 7, either: 2}
    return block.loop(lambda body: body.grow(makers, block.rng.randint(1, 3)))


STATEMENTS = {**STRAIGHT, exchange: 0.3, either: 2, switch: 1, loop: 4}
