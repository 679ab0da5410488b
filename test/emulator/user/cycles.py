# RUN: %python %s %t
"""An instruction takes its row's cycles, and a reader of its result or its state waits for it."""

import re
from pathlib import Path

from harness.observed import observe
from notes import CRF, POINTER, READS, WORD, WRITES, Instruction, object_at
from programs import EVERYWHERE, USER_MODE, USERSTATE, Arc, Machine, Riscv

SLOW, WIDE, SET_A, GET_A, GET_B, SET_A_FAST, STEP_B, MOVE, DROP = 0, 1, 2, 3, 8, 9, 16, 22, 23
CYCLE = 0xC00


def definitions():
    every = [Instruction(SLOW, "slow", WORD, [WORD] * 3, (2, 7)),
             Instruction(WIDE, "wide", CRF, [CRF, WORD], (3, 5)),
             Instruction(SET_A, "set_a", cost=(1, 9), state=[("a", 8, WRITES)]),
             Instruction(GET_A, "get_a", state=[("a", 8, READS)]),
             Instruction(GET_B, "get_b", state=[("b", 1, READS)]),
             Instruction(SET_A_FAST, "set_a_fast", state=[("a", 8, WRITES)]),
             Instruction(STEP_B, "step_b", cost=(1, 4), state=[("b", 1, READS | WRITES)]),
             Instruction(MOVE, "load", operands=[POINTER], cost=(6, 6), effects=READS | WRITES),
             Instruction(DROP, "drop", operands=[WORD] * 3, cost=(1, 30))]
    setter, mover = every[2].body, every[-2].body
    setter.step("store", setter.value(64, 0x500000006), setter.word(object_at(0)))
    mover.step("copy", mover.offset(0, 101), 0, mover.word(70))
    for instruction in every:
        instruction.body.step("return")
    return every


# Each case has instructions as (number, d, s, t), and the cycles from the start of its first to
# the end of its last.
CASES = [
    ([(SLOW, 4, 5, 6), (SLOW, 7, 5, 6)], 2 + 2),
    *(([(SLOW, 4, 5, 6), (SLOW, *fields)], 7 + 2) for fields in ((4, 5, 6), (7, 4, 6), (7, 5, 4))),
    ([(SLOW, 4, 5, 6), (GET_A,), (GET_A,), (DROP, 4, 5, 6)], 7 + 1),
    # Without a result, the first field is only read.
    ([(DROP, 4, 5, 6), (SLOW, 4, 5, 6)], 1 + 2),
    # c4 is not the integer register 4.
    ([(WIDE, 4, 5, 6), (WIDE, 7, 4, 6)], 5 + 3),
    ([(WIDE, 4, 5, 6), (WIDE, 7, 5, 4)], 3 + 3),
    ([(SLOW, 4, 5, 6), (WIDE, 7, 5, 4)], 7 + 3),
    ([(SET_A,), (GET_A,)], 9 + 1),
    ([(SET_A,), (GET_B,)], 1 + 1),
    ([(SET_A,), (SET_A,)], 1 + 1),
    ([(SET_A,), (SET_A_FAST,), (GET_A,)], 9 + 1),
    ([(STEP_B,)] * 3, 4 + 4 + 1),
    ([(MOVE, 0, 3)], 6),
]


def settle(program):
    program.add(*["nop"] * 9)


def measure(target):
    """By the program's own counter, less what reading that takes."""
    program = target(*definitions())
    counter = 0x1104 if target is Arc else CYCLE
    program.set(3, "data")
    for code, _ in [([], 0), *CASES]:
        settle(program)
        program.read_control(8, counter)
        for fields in code:
            program.user(*fields)
        # Reading the counter waits for all state, and these cycles hide that.
        settle(program)
        program.read_control(9, counter)
        program.put(8)
        program.put(9)
    words = program.build().words()
    empty, *spans = (end - start for start, end in zip(words[::2], words[1::2]))
    return [span - empty for span in spans]


for target in EVERYWHERE:
    assert measure(target) == [cycles for _, cycles in CASES], (target, measure(target))
Machine.cpu = Machine.cpu.replace("i5", "e2")
assert measure(Machine) == [cycles for _, cycles in CASES]

for target in USER_MODE:
    program = target(*definitions())
    program.set(3, "data")
    program.begin_trace()
    program.user(SET_A)
    program.read_control(4, USERSTATE + 1)
    program.user(SET_A)
    program.write_control(USERSTATE, 4)
    program.user(GET_A)
    program.user(SLOW, 4, 5, 6)
    program.user(MOVE, 0, 3)
    program.copy(5, 4)
    program.build()

    # The registers of the state are read and written in the order of the program.
    steps = program.trace()
    assert [step.stall for step in steps[:8]] == [0, 8, 0, 8, 0, 0, 0, 0], steps
    assert steps[0].results == {"userstate0": (6, 0), "userstate1": (5, 0)}, steps[0]
    assert list(steps[1].results.values()) == [(5, 0)], steps[1]
    assert len(steps[6].results) == 1, steps[6]

    def cycles(text):
        model = Path(program.path + ".model")
        model.write_text(text)
        return observe("--model", model, *program.arguments())[2]["cycles"]

    _, messages, result = observe("--stats", "--profile", *program.arguments())
    assert result["kinds"]["user2"] == {"instructions": 2, "cycles": 2}
    assert result["user_instructions"]["user22"] == "load"
    assert re.search(r"(?m)^  user22 +1 +6 +\S+%  load$", messages), messages
    assert "stall:user.set_a" in messages, messages
    for text, more in [("user0 = 2/20", 12), ("slow = 5/7", 3), ("user.load = 9", 3),
                       ("set_a = 1/2", -14), ("load = 50", 0), ("user5 = 50", 0),
                       ("wait-states = 3", 0)]:
        assert cycles(text) - result["cycles"] == more, (target, text)

# The extra cycle of a long immediate overlaps the latency.
program = Arc(*definitions())
program.begin_trace()
program.user(SLOW, 4, 5, 62)
program.add(".long 0")
program.copy(5, 4)
first, second, *_ = program.build().trace()
assert (second.cycle - first.cycle, second.stall) == (7, 4), (first, second)

# On RISC-V the result may go to x0, which stays zero and ready.
program = Riscv(Instruction(0, "ones", WORD, cost=(1, 9)))
program.instructions[0].body.step("return", program.instructions[0].body.word(-1))
program.begin_trace()
program.user(0, 0)
program.put(0)
assert program.build().words() == [0] and not any(step.stall for step in program.trace())
