# RUN: %python %s %t
"""Every shape of operands and result finds its registers, on each target and the whole machine."""

import itertools
import random

from notes import CONSTANT, CRF, NONE, POINTER, READS, WORD, WRITES, Instruction, object_at
from programs import EVERYWHERE, USERSTATE, words_of

FACTORS = (3**80, 5**55, 7**45)
rng = random.Random(30)


def shapes():
    for count, result in itertools.product(range(4), (NONE, WORD, POINTER, CRF)):
        for operands in itertools.product((WORD, POINTER, CRF, CONSTANT), repeat=count):
            shares = count < 3 or result == NONE or (result == CRF) == (operands[0] == CRF)
            if shares and CONSTANT not in operands[:-1]:
                yield result, operands


def define(number, result, operands):
    """It mixes its operands, or for a pointer the word there. The state gets the mix too."""
    instruction = Instruction(number, f"shape{number}", result, operands, effects=READS,
                              state=[("mix", 16, WRITES)])
    body = instruction.body
    mix = body.value(128, number + 1)
    for value, kind, factor in zip(body.parameters, operands, FACTORS):
        value = body.make(32, "load", value) if kind == POINTER else value
        body.step("add", mix, mix,
                  body.make(128, "mul", body.make(128, "move", value), body.value(128, factor)))
    body.step("store", mix, body.word(object_at(0)))
    body.step("return", *([body.make(128 if result == CRF else 32, "move", mix)] if result else []))
    return instruction


def use(program, number, result, operands):
    """Returns the words that the program should output."""
    places = {3: "dst", 2: "st", 1: "t" if operands == (CONSTANT,) else "s", 0: ""}[len(operands)]
    fields, mix = {}, number + 1
    registers = rng.sample(range(3, 10), 3)
    crf_registers = rng.sample(range(32), 3)
    for place, kind, factor in zip(places, operands, FACTORS):
        value = rng.getrandbits({CRF: 128, CONSTANT: 5}.get(kind, 32))
        mix += value * factor
        fields[place] = (value if kind == CONSTANT else
                         (crf_registers if kind == CRF else registers).pop())
        if kind == CRF:
            program.set_crf(fields[place], value)
        elif kind == POINTER:
            address = f"data + {4 * fields[place]}"
            program.store(address, value)
            program.set(fields[place], address)
        elif kind == WORD:
            program.set(fields[place], value)
    if result and "d" not in fields:
        fields["d"] = rng.randrange(32) if result == CRF else rng.randrange(3, 10)
    program.user(number, **fields, is_constant=CONSTANT in operands)

    for i in range(4):
        program.put_control(USERSTATE + i)
    if result:
        (program.put_crf if result == CRF else program.put)(fields["d"])
    return words_of(mix, 4) + words_of(mix, {NONE: 0, CRF: 4}.get(result, 1))


every = list(shapes())
assert len(every) == 164
for target in EVERYWHERE:
    rng.shuffle(every)
    for first in range(0, len(every), 24):
        batch = list(enumerate(every[first:first + 24]))
        program = target(*(define(number, *shape) for number, shape in batch))
        expected = [word for number, shape in batch for word in use(program, number, *shape)]
        assert program.build().words() == expected, (target, batch)
