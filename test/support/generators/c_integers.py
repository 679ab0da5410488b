"""C23's integer types and expressions, each with its text and a way to compute it in Python.

An expression is evaluated in a state, which maps the names of objects to their values. Python's
operators build C's, with C's conversions. Equality is `equal` and `unequal`.
"""

import operator
from typing import NamedTuple

MAX_WIDTH = 8192


class Undefined(Exception):
    """C does not define this result, so the generator must write something else."""


class Type(NamedTuple):
    width: int
    signed: bool = False
    # A _BitInt, which the programs spell U(width) or S(width).
    precise: bool = True

    def __str__(self):
        if self.precise:
            return f"{'US'[self.signed]}({self.width})"
        if self.width == 128:
            return "__int128_t" if self.signed else "__uint128_t"
        return "bool" if self == BOOL else f"{'u' * (not self.signed)}int{self.width}_t"

    @property
    def lowest(self):
        return -self.signed << self.width - 1

    @property
    def highest(self):
        return (1 << self.width - self.signed) - 1

    def convert(self, value):
        if self == BOOL:
            return int(value != 0)
        return (value - self.lowest) % (1 << self.width) + self.lowest

    def result(self, value):
        """What an operator of this type gives, if the exact result is that."""
        if self.signed and self.convert(value) != value:
            raise Undefined
        return self.convert(value)

    def promoted(self):
        return INT if self.width < 32 and not self.precise else self

    def as_unsigned(self):
        return self._replace(signed=False)

    def as_signed(self):
        return self._replace(signed=True)

    def widened(self, width):
        """A type of this sign with that many bits, or more if a standard type has them."""
        if not self.precise and width <= 64:
            return self._replace(width=32 if width <= 32 else 64)
        return Type(min(width, MAX_WIDTH), self.signed)


BOOL, INT, WORD = Type(1, False, False), Type(32, True, False), Type(32, False, False)
STANDARD = [Type(width, signed, False) for width in (8, 16, 32, 64) for signed in (False, True)]


def common_type(a, b):
    """The usual arithmetic conversions."""
    return max(a.promoted(), b.promoted(), key=lambda t: (t.width, not t.signed, not t.precise))


def _operator(symbol):
    return lambda a, b: binary(symbol, a, b)


class Expression:
    def __init__(self, text, kind, evaluate):
        self.text, self.type, self.evaluate = text, kind, evaluate

    def __str__(self):
        return self.text

    def to(self, kind):
        if kind == self.type:
            return self
        return Expression(f"(({kind}){self})", kind, lambda s: kind.convert(self.evaluate(s)))

    def _unary(self, symbol, compute):
        kind = self.type.promoted()
        return Expression(f"({symbol}{self})", kind,
                          lambda s: kind.result(compute(self.evaluate(s))))

    def __neg__(self):
        return self._unary("-", operator.neg)

    def __invert__(self):
        return self._unary("~", operator.invert)

    def logical_not(self):
        return Expression(f"(!{self})", INT, lambda s: int(not self.evaluate(s)))

    __add__, __sub__, __mul__, __truediv__, __mod__ = map(_operator, "+-*/%")
    __and__, __or__, __xor__, __lshift__, __rshift__ = map(_operator, ["&", "|", "^", "<<", ">>"])
    __lt__, __le__, __gt__, __ge__, equal, unequal = map(_operator, "< <= > >= == !=".split())


def spell(value, kind):
    """A literal that gives this value when converted to the type."""
    if kind.width <= 64 and not kind.precise:
        return f"{value % (1 << kind.width):#x}u"
    return f"-{-value:#x}wb" if kind.lowest < value < 0 else f"{value % (1 << kind.width):#x}uwb"


def constant(value, kind=INT):
    value = kind.convert(value)
    plain = kind == INT and value > INT.lowest
    text = f"({value})" if plain else f"(({kind}){spell(value, kind)})"
    return Expression(str(value) if plain and value >= 0 else text, kind, lambda s: value)


def bare_literal(value, signed):
    """Without a cast, a literal has the narrowest _BitInt that holds it."""
    kind = Type(max(value.bit_length(), 1) + signed, signed)
    digits = str(value) if value % 3 == 0 and kind.width < 600 else hex(value)
    return Expression(digits + ("wb" if signed else "uwb"), kind, lambda s: value)


def _quotient(a, b):
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
               "==": operator.eq, "!=": operator.ne}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "&": operator.and_,
               "|": operator.or_, "^": operator.xor, "/": _quotient,
               "%": lambda a, b: a - _quotient(a, b) * b}


def _shift(symbol, a, b):
    kind = a.type.promoted()

    def evaluate(state):
        value, count = a.evaluate(state), b.evaluate(state)
        if not 0 <= count < kind.width or symbol == "<<" and value < 0:
            raise Undefined
        return kind.result(value << count if symbol == "<<" else value >> count)
    return Expression(f"({a} {symbol} {b})", kind, evaluate)


def binary(symbol, a, b):
    b = constant(b) if isinstance(b, int) else b
    if symbol in ("<<", ">>"):
        return _shift(symbol, a, b)
    kind = common_type(a.type, b.type)

    def evaluate(state):
        x, y = kind.convert(a.evaluate(state)), kind.convert(b.evaluate(state))
        if symbol in COMPARISONS:
            return int(COMPARISONS[symbol](x, y))
        if symbol in "/%" and (y == 0 or (x, y) == (kind.lowest, -1)):
            raise Undefined
        return kind.result(_ARITHMETIC[symbol](x, y))
    return Expression(f"({a} {symbol} {b})", INT if symbol in COMPARISONS else kind, evaluate)


def choice(condition, a, b):
    kind = common_type(a.type, b.type)
    return Expression(f"({condition} ? {a} : {b})", kind,
                      lambda s: kind.convert((a if condition.evaluate(s) else b).evaluate(s)))


def count_bits(name, a, at_zero=None):
    """popcount, clz or ctz of an unsigned operand. The last two may have a result for zero."""
    def evaluate(state):
        value = a.evaluate(state)
        if name == "popcount":
            return value.bit_count()
        if value:
            return (a.type.width - value.bit_length() if name == "clz"
                    else (value & -value).bit_length() - 1)
        if at_zero is None:
            raise Undefined
        return at_zero
    rest = "" if name == "popcount" or at_zero is None else f", {at_zero}"
    return Expression(f"__builtin_{name}g({a}{rest})", INT, evaluate)
