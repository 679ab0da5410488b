"""What the integer steps of a body compute, before the result is cut to its width."""

import operator

COMPARISONS = ("eq", "ult", "slt")


def signed(value, width):
    return value - (value >> width - 1 << width)


def quotient(a, b):
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


def on_signed(function):
    return lambda a, b, width: function(signed(a, width), signed(b, width))


def on_unsigned(function):
    return lambda a, b, width: function(a, b)


BINARY = {
    **{name: on_unsigned(function) for name, function in [
        ("add", operator.add), ("sub", operator.sub), ("mul", operator.mul),
        ("udiv", operator.floordiv), ("urem", operator.mod), ("and", operator.and_),
        ("or", operator.or_), ("xor", operator.xor), ("eq", operator.eq), ("ult", operator.lt)]},
    "sdiv": on_signed(quotient),
    "srem": on_signed(lambda a, b: a - b * quotient(a, b)),
    "slt": on_signed(operator.lt),
    "shl": lambda a, b, width: a << min(b, width),
    "lshr": lambda a, b, width: a >> min(b, width),
    "ashr": lambda a, b, width: signed(a, width) >> min(b, width),
}
UNARY = {
    "popcount": lambda a, width: bin(a).count("1"),
    "clz": lambda a, width: width - a.bit_length(),
    "reverse": lambda a, width: int(f"{a:0{width}b}"[::-1], 2),
    "bswap": lambda a, width: int.from_bytes(a.to_bytes(width // 8, "big"), "little"),
}
