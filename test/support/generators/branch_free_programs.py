"""Seeded programs whose source has no branch or index that depends on a secret, with their output.

Every input is secret, and only `run` and the loops' counts are public. A secret decides a ?: only
between two variables of a _BitInt above 128 bits, of xise_crf_t or of xise_malu_t.
"""

import random

from generators import edge_values
from generators.builtin_statements import choice_of_registers
from generators.c_integers import BOOL, STANDARD, WORD, Type, choice, constant
from generators.evaluated_programs import RUN, Function, Program, branch, sequence
from generators.field_formulas import field_function
from generators.integer_operations import (OPERATIONS, assign, exchange, expression, overflow,
                                           update)
from generators.mask_idioms import IDIOMS, bit, blend, mask


def call(block, operand):
    if not block.may_call:
        return operand()
    arguments = [operand(), block.place(), block.place()]
    return block.helper(block.place().type, arguments,
                        lambda own: expression(own, EXPRESSIONS, 1))(*arguments)


EXPRESSIONS = {**OPERATIONS, **IDIOMS, call: 3}


def compute(block):
    return assign(block, expression(block, EXPRESSIONS, block.rng.choice([1, 1, 2])))


def checked(block):
    return overflow(block, "+-")


def wide_choice(block):
    a = block.place(lambda place: place.is_variable and place.type.width > 128)
    b = block.place(lambda place: place.is_variable and place.type == a.type and place is not a)
    condition = block.place() if block.rng.random() < 0.2 else bit(block, block.place)
    return assign(block, choice(condition, a, b))


def two_places(block):
    a = block.place(lambda place: place.type.width > 1)
    return a, block.place(lambda place: place.type == a.type and place.text != a.text)


def swap_by_mask(block):
    (a, b), inner = two_places(block), block.inner()
    difference = inner.temporary(((a ^ b) & mask(block, block.place, a.type)).to(a.type))
    return inner.enclosed(a.assign(a ^ difference), b.assign(b ^ difference))


STRAIGHT = {compute: 14, update: 2, checked: 0.7, wide_choice: 4, swap_by_mask: 1}


def public_condition(block):
    return block.rng.choice([RUN & 1, RUN & 2, RUN < 5, RUN.unequal(3),
                             *([block.counter & 1] * 3 if block.counter else [])])


def public_branch(block):
    arms = [block.inner().grow(STRAIGHT) for _ in range(block.rng.randint(1, 2))]
    return branch(public_condition(block), *arms)


def partly_constant_mask(block):
    """The mask is a constant on one path, which invites the optimiser to thread jumps."""
    rng, (a, b), inner = block.rng, two_places(block), block.inner()
    fixed, secret = constant(rng.choice([0, -1]), a.type), mask(block, block.place, a.type)
    if rng.random() < 0.5:
        m = inner.temporary(choice(public_condition(block), fixed, secret).to(a.type))
    else:
        m = inner.temporary(fixed)
        # A store keeps the branch from becoming a select.
        extra = [inner.inner().grow({update: 1})] if rng.random() < 0.5 else []
        inner.add(branch(public_condition(block), sequence(m.assign(secret), *extra)))
    return inner.enclosed(a.assign(blend(block, m, a, b)))


def invariant_mask(block):
    """The mask does not change in the loop, which invites the optimiser to unswitch it."""
    kind, inner = block.arrays[0].type, block.inner()
    m = inner.temporary(mask(block, block.place, kind))

    def write_body(body):
        a, b = block.arrays[0].at(body.counter), block.arrays[1].at(body.counter)
        other = body.place(lambda place: place.type == kind)
        return block.rng.choice([a.assign(blend(body, m, a, b)), a.assign(a ^ b & m),
                                 other.assign(blend(body, m, a, other ^ b))])
    return inner.enclosed(inner.loop(write_body))


def scan(block):
    """Reads every element, and keeps the one at a secret index."""
    array, inner = block.arrays[0], block.inner()
    index = inner.temporary(block.place().to(WORD) & 3)
    found = block.place(lambda place: place.type == array.type)
    return inner.enclosed(inner.loop(lambda body: found.assign(blend(
        body, (-body.counter.equal(index)).to(array.type), array.at(body.counter), found))))


def loop(block):
    makers = {**STRAIGHT, exchange: 2, public_branch: 2, partly_constant_mask: 1}
    return block.loop(lambda body: body.grow(makers, block.rng.randint(1, 2)))


STATEMENTS = {**STRAIGHT, public_branch: 2.5, partly_constant_mask: 2, invariant_mask: 2.5, scan: 1,
              loop: 2}


def narrow_type(program):
    rng = program.rng
    signed = rng.random() < 0.4
    kinds = [Type(width, signed, False) for width in (8, 16, 32, 32, 32, 64, 64, 64)]
    kinds += [Type(128, signed, False)] * 3 * ("int128" in program.features)
    return rng.choice([*kinds, Type(rng.randint(2, 32), signed), Type(rng.randint(33, 64), signed),
                       Type(rng.choice([rng.randint(65, 128), 128]), signed)])


def function_over(program, kind, statements):
    rng, function = program.rng, Function(program)
    for storage in ("local", rng.choice(["local", "parameter"]), "memory"):
        function.input(kind, storage)
    function.input(narrow_type(program))
    function.input(rng.choice([BOOL, BOOL, Type(1), *STANDARD]))
    function.arrays += [function.array(kind), function.array(kind)]
    function.grow(STATEMENTS, statements)
    return function


def generate(seed, features):
    """The source, and its output."""
    rng = random.Random(seed)
    program = Program(rng, features, secret=True)
    for _ in range(2):
        function = function_over(program, narrow_type(program), rng.randint(2, 4))
    for unit in ("crf", "malu"):
        # The types exist without their extensions too.
        if rng.random() < (0.5 if f"x{unit}" in features else 0.03):
            function.grow({lambda f: choice_of_registers(f, unit, bit(f, f.place)): 1})
    width = edge_values.wide_width(rng)
    function_over(program, Type(width, rng.random() < 0.35), 1 if width > edge_values.LARGE else 2)
    if rng.random() < 0.4:
        bits = rng.randint(8, 64) if rng.random() < 0.25 else edge_values.wide_width(rng)
        field_function(program, bits, 1)
    return program.finish()
