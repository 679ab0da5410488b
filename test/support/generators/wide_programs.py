"""Seeded programs over _BitInt of 65 to 8,192 bits, with the output that Python computes."""

import random

from generators import builtin_statements, edge_values
from generators.c_integers import BOOL, STANDARD, Type
from generators.evaluated_programs import NOINLINE, Function, Program
from generators.field_formulas import field_function
from generators.integer_operations import OPERATIONS, by_constant, expression, wrapping
from generators.wide_statements import STATEMENTS, by_variable, wide_place


def general_function(program, width, statements):
    rng, function = program.rng, Function(program)
    kind = Type(width, rng.random() < 0.4)
    other = rng.choice([Type(width, not kind.signed), kind.widened(2 * width),
                        Type(edge_values.wide_width(rng, large=False), rng.random() < 0.5)])
    for each in (kind, kind, kind, other):
        # Short values keep signed arithmetic defined.
        bits = rng.choice([None, None, width - 2, width // 2 - 1]) if each.signed else None
        function.input(each, draw=lambda: edge_values.value(rng, each, bits))
    function.input(rng.choice([*STANDARD, BOOL, Type(rng.randint(2, 64), rng.random() < 0.5)]))
    if rng.random() < 0.25:
        function.structure([rng.choice(STANDARD), kind, other, rng.choice(STANDARD)],
                           packed=rng.random() < 0.6)
    if rng.random() < 0.25:
        function.arrays.append(function.array(kind))
    function.grow(STATEMENTS, statements)


def product(block):
    a, b = wide_place(block), wide_place(block)
    kind = a.type.widened(block.rng.choice([1, 2]) * a.type.width)
    result = wrapping(block, "*", a.to(kind), b)
    return by_constant(block, lambda: result) if block.rng.random() < 0.4 else result


def builtin_function(program, width):
    rng, function = program.rng, Function(program)
    kind = Type(width, rng.random() < 0.2)
    a, b, result = function.input(kind), function.input(kind), function.input(kind)

    def operation():
        return result.assign(expression(function, {**OPERATIONS, by_variable: 2}, 1))

    def multiplication():
        return result.assign(product(function))

    def call():
        linkage = rng.choice(["", "static "])
        return result.assign(function.helper(kind, [a, b], product, linkage + NOINLINE)(a, b))

    pairs = []
    if "xcrf" in program.features:
        pairs += [(builtin_statements.carry_chain, operation),
                  (builtin_statements.carry_chain, multiplication),
                  (builtin_statements.lookup, multiplication)]
    if "xmword" in program.features:
        pairs += [(builtin_statements.accumulation, multiplication),
                  (builtin_statements.accumulation, call)]
    maker, middle = rng.choice(pairs)
    function.grow({lambda block: maker(block, middle): 1})


def generate(seed, features):
    """The source, and its output."""
    rng = random.Random(seed)
    program = Program(rng, features)
    for write in (general_function, field_function, general_function):
        width = edge_values.wide_width(rng)
        write(program, width, 1 if width > edge_values.LARGE else rng.randint(2, 3))
    if {"xcrf", "xmword"} & set(features) and rng.random() < 0.7:
        builtin_function(program, edge_values.wide_width(rng, large=False))
    return program.finish()
