# RUN: %python %s %t
"""On ARC, XY windows stream into an instruction's words and take its result."""

from harness.observed import observe
from notes import CONSTANT, CRF, READS, WORD, WRITES, Instruction, object_at
from programs import SIGILL, SIGSEGV, USERSTATE, Arc

U0, U1, U2 = 32, 33, 34
AGU_AP = 0x15C0
X, Y = 0xC0000000, 0xE0000000


def divider(number, result, operands):
    """It divides its last two operands, and counts its uses in the state."""
    instruction = Instruction(number, f"divide{number}", result, operands, (1, 3),
                              state=[("uses", 4, READS | WRITES)])
    body, uses = instruction.body, instruction.body.word(object_at(0))
    body.step("store", body.offset(body.make(32, "load", uses), 1), uses)
    body.step("return", body.make(32, "udiv", *body.parameters[-2:]))
    return instruction


def start():
    program = Arc(divider(0, WORD, [WORD, WORD]), divider(8, WORD, [WORD] * 3),
                  divider(16, CRF, [WORD, CONSTANT]))
    for i, (x, y) in enumerate([(100, 7), (90, 3), (80, 0), (8, 5)]):
        program.store(X + 4 * i, x)
        program.store(Y + 4 * i, y)
    program.add(f"stream 0, {X}", f"stream 1, {Y}", f"stream 2, {Y + 64}")
    return program


def put_pointers_and_uses(program):
    for number in (AGU_AP, AGU_AP + 1, AGU_AP + 2, USERSTATE):
        program.put_control(number)


program = start()
program.user(0, U2, U0, U1)
program.user(8, 4, U0, U1)
program.user(0, U2, U0, U0)
program.user(16, 9, U1, 5, is_constant=True)
program.user(16, 9, U1, 2, is_constant=True)
program.put_memory(Y + 64, 2)
program.put(4)
program.put_crf(9)
put_pointers_and_uses(program)
assert program.build().words() == [14, 10, 30, 2, 0, 0, 0, X + 16, Y + 16, Y + 72, 5]
result = observe(*program.arguments())[2]
# Only the two reads of X cost a cycle.
assert result["kinds"]["user0"] == {"instructions": 2, "cycles": 3}, result
assert result["kinds"]["user8"] == {"instructions": 1, "cycles": 1}, result

# After a fault in the body, or in the result's window, nothing has moved.
program = start()
program.add(f"stream 1, {Y + 8}")
program.attempt(0, U2, U0, U1)
put_pointers_and_uses(program)
program.add(f"stream 1, {Y}", "stream 2, 16")
program.attempt(0, U2, U0, U1)
put_pointers_and_uses(program)
words = program.build(catches=True).words()
assert [words[0], *words[2:]] == [SIGILL, X, Y + 8, Y + 64, 0, SIGSEGV, 16, X, Y, 16, 0], words

# A secret goes in and out through windows.
program = start()
program.mark(X, 4)
program.begin_trace()
program.user(0, U2, U0, U1)
program.user(0, U2, U0, U1)
first, second, *_ = program.build().trace("--check-ct")
assert first.results[f"[{Y + 64:x}]"] == (14, 0xFFFFFFFF), first
assert first.results["userstate0"] == (1, 0xFFFFFFFF), first
# The second reads only the state, which the first has made secret.
assert second.results[f"[{Y + 68:x}]"] == (30, 0xFFFFFFFF), second
assert second.results["agu_ap0"] == (X + 8, 0), second
