# RUN: %python %s %t
"""A body's memory, tables, local objects and calls, and the state as software sees it."""

import math
import random
import struct

from harness.tiers import tier
from notes import POINTER, READS, WORD, WRITES, Function, Instruction, object_at
from programs import EVERYWHERE, USERSTATE, USERWORDS, Machine, Riscv

rng = random.Random(30)
SIZE = 1500


def random_accesses(program):
    """Loads, stores, copies and fills on each kind of memory, against Python's byte arrays."""
    table = rng.randbytes(SIZE)
    instruction = Instruction(0, "shuffle", operands=[POINTER], effects=READS | WRITES,
                              state=[("kept", 157, READS | WRITES)], tables=[table])
    body = instruction.body
    memory = bytearray(SIZE)
    for at in range(0, SIZE, 52):
        memory[at:at + 4] = rng.randbytes(4)
        program.store(f"data + {at}", int.from_bytes(memory[at:at + 4], "little"))
    state = bytearray(157)
    writable = [(0, memory), (body.word(object_at(0)), state),
                (body.make(32, "allocate", body.word(SIZE)), bytearray(SIZE))]

    for _ in range(150):
        (to, written), (source, read) = (rng.choice(writable),
                                         rng.choice([*writable, (body.word(object_at(1)), table)]))
        size = rng.randint(1, min(len(written), len(read), rng.choice((8, 70, 700))))
        at, start = rng.randint(0, len(written) - size), rng.randint(0, len(read) - size)
        to, source, way = body.offset(to, at), body.offset(source, start), rng.randrange(5)
        content = int.from_bytes(read[start:start + size], "little")
        if way == 0:
            content = int.from_bytes(bytes([size % 256]) * size, "little")
            body.step("fill", to, body.value(8, size), body.word(size))
        elif way < 3:
            body.step("copy", to, source, body.word(size))
        else:
            width = 8 * size - rng.choice((0, 0, 3))
            content %= 1 << width
            body.step("store", body.make(width, "load", source), to)
        written[at:at + size] = content.to_bytes(size, "little")
    # Without a size, any address will do.
    body.step("copy", body.word(0), body.word(-1), body.word(0)).step("return")

    program.instructions.append(instruction)
    program.set(3, "data")
    program.user(0, 0, 3)
    program.put_memory("data", SIZE // 4)
    for i in range(40):
        program.put_control(USERSTATE + i)
    return [word for word, in struct.iter_unpack("<I", memory + state + bytes(3))]


def calls(program):
    """n! mod 1000003 by recursion on 2,000 bits, each call keeping its n in an object."""
    instruction = Instruction(23, "factorial", WORD, [WORD])
    helper = Function(16)
    place = helper.make(32, "allocate", helper.word(2))
    helper.step("store", 0, place)
    helper.unless(helper.make(1, "ult", helper.value(16), 0), "return", helper.value(1, 1))
    below = helper.make(2000, "call", helper.word(2),
                        helper.make(16, "sub", 0, helper.value(16, 1)))
    factor = helper.make(2000, "move", helper.make(16, "load", place))
    helper.step("return", helper.make(2000, "mul", below, factor))
    body = instruction.body
    # Objects end with their call, or this loop would make too many.
    count, product = body.word(20), body.value(2000)
    body.step("call", product, body.word(2), 0).step("sub", count, count, body.word(1))
    body.step("branch", body.make(1, "ult", body.word(0), count), 0)
    body.step("return", body.make(32, "move",
                                  body.make(2000, "urem", product, body.value(2000, 1000003))))
    instruction.helpers.append(helper)

    program.instructions.append(instruction)
    for n in (0, 1, 20, 255):
        program.set(3, n)
        program.user(23, 4, 3)
        program.put(4)
    return [math.factorial(n) % 1000003 for n in (0, 1, 20, 255)]


def state_registers(program):
    """The variables lie in the order of their names: Zed in words 0 and 1, a in 2, and b in 3."""
    add = Instruction(1, "add", WORD, state=[("b", 4, READS | WRITES), ("a", 1, READS)])
    body, b = add.body, add.body.word(object_at(0))
    total = body.make(32, "add", body.make(32, "load", b),
                      body.make(32, "move", body.make(8, "load", body.word(object_at(1)))))
    body.step("store", total, b).step("return", total)
    set_zed = Instruction(9, "set_zed", state=[("Zed", 5, WRITES)])
    body = set_zed.body
    body.step("store", body.value(40, 0x1122334455), body.word(object_at(0))).step("return")

    program.instructions += [add, set_zed]
    program.put_control(USERSTATE + 3)
    for number in range(USERSTATE, USERWORDS + 1):
        program.set(3, 0xABCD0000 + number)
        program.write_control(number, 3)
    program.user(1, 4)
    program.put(4)
    program.user(9)
    for number in range(USERSTATE, USERWORDS + 1):
        program.put_control(number)
    total = 0xABCD08C3 + 0xC2
    return [0, total, 0x22334455, 0xABCD0811, 0xABCD08C2, total, *[0] * 36, 4]


def no_state(program):
    program.set(3, 7)
    for number in (USERSTATE, USERWORDS):
        program.write_control(number, 3)
        program.put_control(number)
    return [0, 0]


def device(program):
    """Bytes reach the UART one by one, and only those of instructions that end well."""
    say = Instruction(0, "say", operands=[POINTER, WORD], effects=WRITES)
    body = say.body
    body.step("store", body.make(8, "move", 1), 0)
    body.unless(body.make(1, "ult", 1, body.word(256)), "trap")
    body.step("return")
    program.instructions.append(say)
    program.set(3, 0x10000000)
    for byte in (1, 2, 0x155, 3, 4):
        program.set(4, byte)
        program.attempt(0, 0, 3, 4)
    program.set(13, "output")
    return [0x04030201]


def check(target, fill):
    program = target()
    expected = fill(program)
    assert program.build().words() == expected, (target, fill)


for target in EVERYWHERE:
    for fill in (random_accesses, calls, state_registers, no_state):
        check(target, fill)
for _ in range(tier(4, 200)):
    check(Riscv, random_accesses)
check(Machine, device)
