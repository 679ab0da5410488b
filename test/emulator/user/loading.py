# RUN: %python %s %t
"""Where the emulator finds a program's notes, and how it refuses bad ones."""

import copy
import random
import subprocess

from harness.tiers import tier
from harness.toolchain import run
from notes import (CONSTANT, CRF, OPERATIONS, READS, WORD, WRITES, Function, Instruction,
                   add_section, note, object_at)
from programs import Arc, Machine, Riscv

rng = random.Random(30)


def answer(value=42, **members):
    instruction = Instruction(**{"number": 3, "name": "answer", "result": WORD, **members})
    instruction.body.step("return", instruction.body.word(value))
    return instruction


def with_step(operation, *widths):
    instruction = answer()
    instruction.body.step(operation, *map(instruction.body.value, widths))
    return instruction


def changed(change):
    instruction = answer()
    change(instruction)
    return instruction


def user_of(target):
    program = target(answer())
    program.user(3, 4)
    program.put(4)
    return program.build()


program, machine = user_of(Riscv), user_of(Machine)

# Notes agree by their sources' hash, or by all that follows it, and the first is used.
for other in (answer(), answer(43), answer(source=b"other")):
    assert program.redefine(answer(), other).words() == [42]

BAD = "has a bad note for the instruction answer: "
REFUSALS = [
    ([answer(), answer(name="other")], "gives the number 3 to two instructions, answer and other"),
    *(([answer(), other], "has two different definitions of the instruction answer")
      for other in (answer(43, source=b"other"), answer(cost=(1, 2)), answer(operands=[WORD]))),
    ([answer(state=[("v", 4, READS)]), answer(number=4, state=[("v", 8, READS)])],
     "gives the XISE_STATE variable v two sizes, 4 and 8 bytes"),
    ([answer(state=[("v", 157, READS)]), answer(number=4, state=[("w", 1, READS)])],
     "has 164 bytes of XISE_STATE, and the limit is 160"),
    ([answer(version=2)], "has an instruction's note of version 2, and this emulator reads only"),
    ([answer(number=24)], "has a bad note for an instruction: the instruction's number is 24"),
    ([answer(name="")], "has a bad note for an instruction: a name is empty or not printable"),
    ([bytes(answer())[:-1]], BAD + "it is cut short"),
    ([bytes(answer()) + b"\0"], BAD + "bytes follow its end"),
    ([answer(cost=(0, 1))], BAD + "the issue time is 0, and not from 1 to 65535"),
    ([answer(cost=(3, 2))], BAD + "the latency is 2, and not from 3 to 65535"),
    ([answer(cost=(1, 1 << 40))], BAD + "the latency is too long"),
    ([answer(operands=[WORD] * 4)], BAD + "the number of operands is 4"),
    ([answer(operands=[CONSTANT, WORD])], BAD + "an operand's kind is 4"),
    ([answer(operands=[CRF, WORD, WORD])], BAD + "the first operand cannot share the result's"),
    ([answer(tables=[bytes(65536)])], BAD + "a table has 65536 bytes, and the limit is 65535"),
    ([changed(lambda i: setattr(i, "operands", [WORD]))], BAD + "the body's parameters do not fit"),
    ([changed(lambda i: i.body.value(65537))], BAD + "a width is 65537, and not from 1 to 65536"),
    ([changed(lambda i: i.body.values.extend([(65536, 0)] * 8192))], BAD + "its values take more"),
    ([changed(lambda i: i.body.step("return", 1))], BAD + "a step names the value 1, and its"),
    ([changed(lambda i: i.body.step("jump", 2))], BAD + "a target is 2, and not from 0 to 1"),
    ([changed(lambda i: i.body.steps.append([45]))], BAD + "an operation is 45"),
    ([with_step("add", 8, 8)], BAD + "a step of the operation 2 has 2 operands"),
    ([with_step("add", 8, 8, 200)], BAD + "operand 3 of the operation 2 cannot have 200 bits"),
    ([with_step("fadd", 16, 16, 16)], BAD + "operand 1 of the operation 33 cannot have 16 bits"),
]
for instructions, problem in REFUSALS:
    status, message = program.redefine(*instructions).failure()
    assert status == 125 and message.count("\n") == 1, message
    assert message.startswith(f"xise-run: error: {program.path} {problem}"), message

add_section(program.path + ".plain", program.path, note(answer())[:-8])
status, message = program.failure()
assert status == 125 and f"{program.path} is damaged" in message, message
arc = user_of(Arc).redefine(*REFUSALS[0][0])
assert arc.failure() == (125, f"xise-run: error: {arc.path} {REFUSALS[0][1]}\n")

# Whatever a changed byte makes of a note, the program is refused, faults or runs.
busy = Instruction(3, "busy", WORD, state=[("v", 12, READS | WRITES)], tables=[b"table"])
busy.helpers.append(Function(200))
busy.helpers[0].step("return", busy.helpers[0].make(200, "sdiv", 0, 0))
body = busy.body
local = body.make(32, "allocate", body.word(40))
body.step("copy", local, body.word(object_at(1)), body.word(5))
wide = body.make(96, "call", body.word(2), body.make(130, "load", local))
body.step("store", body.make(96, "shl", wide, wide), body.word(object_at(0))).step("return", wide)
assert program.redefine(busy).words() == [1]
statuses = set()
for _ in range(tier(24, 800)):
    damaged = bytearray(bytes(busy))
    at = rng.randrange(len(damaged))
    damaged[at] = rng.choice((rng.randrange(16), rng.randrange(256), damaged[at] ^ 1))
    status, message = program.redefine(damaged).failure()
    assert (status == 0 or status == 125 and f"error: {program.path} has " in message
            or status == 132 and "  cause: " in message), (damaged.hex(), status, message)
    statuses.add(status)
assert statuses == {0, 125, 132}, statuses


def boot(cpu, *options):
    other = copy.copy(machine)
    other.cpu = cpu
    done = subprocess.run(other.command(*options), stdin=subprocess.DEVNULL, capture_output=True,
                          timeout=120)
    return done.returncode, done.stdout[:4], done.stderr.decode()


# The whole machine reads the ELF file that it loads, or the one that the CPU's property names.
ON, RAN = "rv32,xuser=on", (0, b"\x2a\0\0\0", "")
image = machine.path + ".bin"
run("xise-objcopy", "-O", "binary", machine.path, image)
assert boot(ON) == RAN
assert boot(ON, "-bios", machine.path) == RAN
assert boot(f"{ON},xuser-elf={machine.path}", "-bios", image) == RAN
for cpu, options, problem in [
        (f"rv32,xuser-elf={machine.path}", [], "xuser-elf needs xuser=on"),
        (f"{ON},xuser-elf={image}", [], f"{image} is no little-endian ELF file of 32 bits"),
        (f"{ON},xuser-elf={image}.absent", [], f"{image}.absent cannot be read")]:
    status, _, message = boot(cpu, *options)
    assert status == 1 and problem in message, message
assert "add xuser-elf=FILE to -cpu" in boot(ON, "-bios", image, "-M", f"dumpdtb={image}.dtb")[2]

faulty = Machine(changed(lambda i: i.body.steps.insert(0, [OPERATIONS.index("trap")])))
faulty.attempt(3, 4)
done = faulty.build().run("-bios", "none", "-kernel", faulty.path, "-d", "guest_errors")
assert done.stderr.startswith(b"the body of answer fails an assertion"), done.stderr

machine.redefine(*REFUSALS[0][0])
status, _, message = boot(ON)
assert status == 1 and f"{machine.path} {REFUSALS[0][1]}" in message, message
