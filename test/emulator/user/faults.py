# RUN: %python %s %t
"""An instruction that faults commits nothing, and xise-run says what it did."""

import re

from harness.tiers import tier
from notes import CONSTANT, CRF, POINTER, READS, WORD, WRITES, Instruction, object_at
from programs import EVERYWHERE, USER_MODE, USERSTATE, Arc, Riscv, words_of


def spoiler(number, result, last):
    """It writes its state and the memory at its first pointer, and then does `last`."""
    instruction = Instruction(number, "spoil", result, [POINTER, POINTER], effects=READS | WRITES,
                              state=[("kept", 4, WRITES)])
    body = instruction.body
    ones = body.value(128, -1)
    body.step("store", body.word(-1), body.word(object_at(0))).step("store", ones, 0)
    last(body)
    body.step("return", ones if result == CRF else body.word(-1))
    return instruction


# The second pointer is 6 bytes before the end of memory.
for target in EVERYWHERE:
    cases = [(target.BAD_STORE, lambda body: body.step("store", body.value(64, -1), 1)),
             (target.BAD_LOAD, lambda body: body.make(64, "load", 1)),
             (target.BAD_STORE, lambda body: body.step("fill", 1, body.value(8, 1), body.word(7))),
             (target.ILLEGAL, lambda body: body.step("trap"))]
    program, causes = target(), []
    for result in (WORD, CRF):
        for cause, last in cases:
            program.instructions.append(spoiler(len(causes), result, last))
            program.set(3, "data")
            program.set(4, f"{target.END} - 6")
            program.set(5, 55)
            program.set_crf(5, 66)
            program.write_control(USERSTATE, 5)
            program.attempt(len(causes), 5, 3, 4)
            program.put(4)
            program.put(5)
            program.put_crf(5)
            program.put_control(USERSTATE)
            program.put_memory("data", 4)
            program.put_memory(f"{target.END} - 8", 2)
            causes.append(cause)
    output = program.build(catches=True).words()
    assert len(output) == 15 * len(causes), (target, output)
    for at, expected in enumerate(causes):
        cause, address, pointer, *rest = output[15 * at:15 * at + 15]
        assert cause == expected and (cause == target.ILLEGAL or address == pointer + 6), output
        assert rest == [55, *words_of(66, 4), 55, *[0] * 6], (target, at, rest)


def forever(body, *step):
    if step:
        body.step(*step)
    body.step("jump", 0)


def at(body, index, offset=0):
    return body.word(object_at(index) + offset)


NEVER = "has not ended after 100 million steps"
OUTSIDE = "outside its variables, tables and arrays"
BODY_FAULTS = [
    *((lambda body, name=name, width=width: body.make(width, name, body.value(width, 1),
                                                      body.value(width)), "divides by 0")
      for name, width in (("udiv", 32), ("srem", 64), ("urem", 65), ("sdiv", 512))),
    (lambda body: body.step("trap"), "or reaches abort(), __builtin_trap()"),
    (lambda body: None, "or reaches abort(), __builtin_trap()"),
    (lambda body: body.make(32, "load", at(body, 0, 3)),
     "reads 4 bytes at offset 3 of kept, which has 6"),
    (lambda body: body.step("store", body.value(8), at(body, 0)),
     "writes kept through a bad pointer"),
    (lambda body: body.make(8, "load", at(body, 1, 3)),
     "reads 1 byte at offset 3 of a table, which has 3"),
    (lambda body: body.step("store", body.value(8), at(body, 1)), "writes to a constant table"),
    (lambda body: body.step("fill", body.make(32, "allocate", body.word(9)), body.value(8),
                            body.word(-1)),
     "writes 4294967295 bytes at offset 0 of a local object, which has 9"),
    (lambda body: body.make(8, "load", at(body, 2)), f"reads 0xf8020000, {OUTSIDE}"),
    (lambda body: body.make(32, "load", body.word(-1)), f"reads 0xffffffff, {OUTSIDE}"),
    (lambda body: body.make(32, "load", at(body, 0, -2)), f"reads 0xf7fffffe, {OUTSIDE}"),
    (lambda body: body.step("store", body.value(8), 0), OUTSIDE),
    (lambda body: body.step("copy", at(body, 0), 0, body.word(-1)), "past the end of memory"),
    (lambda body: body.make(32, "allocate", body.word(65536)),
     "makes an object of 65536 bytes, and the limit is 65535"),
    (lambda body: forever(body, "allocate", body.value(32), body.word(1)),
     "has more than 2048 objects at once"),
    (lambda body: body.make(1, "call", body.word(0)), "calls a null or bad function pointer"),
    (lambda body: body.make(1, "call", body.word(2)), "calls a null or bad function pointer"),
    (lambda body: body.make(1, "call", body.word(1)), "passes 0 arguments to a function of 1"),
    (lambda body: body.make(1, "call", body.word(1), 0), "nests calls more than 256 deep"),
    (lambda body: (body.values.extend([(65536, 0)] * 40), body.make(1, "call", body.word(1), 0)),
     "nests calls whose values take more than 64 MiB"),
    (forever, NEVER),
    (lambda body: forever(body, "mul", body.value(65536), *[body.value(65536, -1)] * 2), NEVER),
    *tier([], [
        (lambda body: forever(body, "srem", body.value(65536), body.value(65536, 2**65535 - 1),
                              body.value(65536, 3**20000)), NEVER),
        (lambda body: forever(body, "load", body.value(8), 0), NEVER)]),
]


def faulty(write, effects=READS):
    instruction = Instruction(7, "faulty", WORD, [POINTER], effects=effects,
                              state=[("kept", 6, READS)], tables=[b"abc"])
    write(instruction.body)
    return instruction


def expect(program, status, title, text, cause):
    got, message = program.failure()
    assert got == status and re.fullmatch(
        f"xise-run: {title} at 0x\\w+ in _start\n  instruction: .*{text}.*\n"
        f"  cause: .*{re.escape(cause)}.*\n", message), (got, cause, message)


for target in USER_MODE:
    program = target()
    program.set(3, "data")
    program.user(7, 4, 3)
    program.build()
    for write, cause in BODY_FAULTS if target is Riscv else BODY_FAULTS[:1]:
        expect(program.redefine(faulty(write)), 132, "illegal instruction", "user.faulty ", cause)
    assert "the body of faulty divides" in program.redefine(faulty(BODY_FAULTS[0][0])).failure()[1]
    expect(program.redefine(faulty(lambda body: body.make(32, "load", body.word(8)))), 139,
           "null pointer", "user.faulty ", "the access to 0x8 in the body of faulty goes through")
    flood = faulty(lambda body: body.step("fill", 0, body.value(8), body.word(10**9)), WRITES)
    expect(program.redefine(flood), 139, "bad address", "user.faulty ",
           "in the body of faulty reaches memory that is unmapped or protected")


def refused(target, instruction, fields, cause, extensions="xuser,xcrf", text=""):
    instruction.body.step("return")
    program = target(instruction)
    program.extensions = extensions
    program.user(**fields)
    expect(program.build(), 132, "illegal instruction", text, cause)


for target in USER_MODE:
    refused(target, Instruction(0, "other"), {"number": 17},
            "it is your own instruction number 17, which the program does not define")
    refused(target, Instruction(8, "mine"), {"number": 8},
            "mine needs the xuser extension, which is off in", "xcrf")
    refused(target, Instruction(16, "wide", CRF), {"number": 16},
            "wide needs the xcrf extension, which is off in", "xuser", "user.wide ")
refused(Riscv, Instruction(0, "other"), {"number": 24}, "number 24, and the numbers are 0 to 23")
refused(Riscv, Instruction(0, "one", operands=[CRF]), {"number": 0, "d": 1, "s": 2, "t": 3},
        "user.one needs zero in rd and rs2, which it does not use", text="user.one c2 ")
for fields in ({"t": 32, "is_constant": True}, {"t": 3}, {"form": 2}):
    refused(Arc, Instruction(0, "one", operands=[CONSTANT]), {"number": 0, **fields},
            "its last operand must be a number from 0 to 31")
for operands, fields, cause in [
        ([WORD] * 3, {"d": 62}, "it reads its first operand, which must be a register"),
        ([WORD] * 3, {"d": 63}, "pcl is read-only"),
        ([WORD] * 3, {"d": 32}, "the window agu_u0 cannot be the first of three operands"),
        ([WORD, POINTER], {"t": 33}, "the window agu_u1 cannot give the address of"),
        ([CRF], {"s": 32}, "its second operand is r32, and a CRF register is written r0 to r31"),
        ([WORD], {"form": 3}, "cannot have a condition")]:
    refused(Arc, Instruction(0, "one", WORD, operands), {"number": 0, **fields}, cause,
            Arc.extensions)
