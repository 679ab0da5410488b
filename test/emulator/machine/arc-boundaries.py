# RUN: %python %s %t
"""The timer interrupts at the first instruction boundary at or after its deadline.

The deadline is each cycle of a stretch of code in turn. The handler notes where and when it was
entered, and uses the loop, the accumulator and the AGU. The code's results must not change.
"""

import itertools
import sys

from arc_firmware import build_firmware, printed_by
from models.mmul_model import Product

A, B, N = 0x89ABCDEF, 0x12345678, 0xFEDCBA99
X, Y = (3, 5, 7), (11, 13, 17)
STEP = "mmul r13, r14, r15"
# An entry right after this waits a cycle to push r1.
LOAD = "ld r1, [r14]"
# The entry takes 3, and 1 each for r0 to r3, the loop's three, pc and status32.
ENTRY = 3 + 9

# Each instruction, and the cycles from the boundary before it to that after it.
BEFORE = [
    ("mov r0, 1", 1), ("add r0, r0, r0", 1), ("add r0, r0, 0x12345", 2), ("xor r0, r0, 5", 1),
    (LOAD, 1), ("add r0, r0, r1", 2), ("divu r1, r1, r0", 34), ("mov lp_count, 3", 1),
    ("mpydu 0, r1, 0", 2), ("lp 1f", 1),
]
LOOP = [("mac 0, agu_u0, agu_u1", 1), ("add r0, r0, lp_count", 1)]
AFTER = [
    ("1: add r0, r0, r58", 1), ("b 2f", 2), ("2: cmp r0, 0", 1),
    ("bne.d 3f", 1), ("add r0, r0, 1", 1), ("3: beq.d 4f", 1), ("add r0, r0, 1", 1),
    ("4: enter_s [r13-r15]", 4), ("leave_s [r13-r15]", 4), (STEP, 73), ("st 0, [r13]", 1),
    ("sr r16, [mmulctl]", 1), (STEP, 8), *[(STEP, 2)] * 30, (STEP, 5), ("sr r17, [mmulctl]", 1),
]
CODE = BEFORE + LOOP + AFTER
RESULT = (((2 + 0x12345) ^ 5) + A + 6 + sum(x * y for x, y in zip(X, Y)) + 2) % 2**32

# r18 counts the runs. The write to count0 makes it return to 0 after r18 + 1 cycles.
PROGRAM = """
  set_vector 16, handler
  set_aux aux_irq_ctrl, 1<<10|2
  set_aux limit0, -1
  {fill}
  mov r13, result
  add r14, r13, 4
  add r15, r13, 8
  set_aux mmuln, result+12
  set_aux mmulwords, 1
  mov r16, 1
  mov r17, 0
  mov r18, 0
  seti
again:
  stream 0, BANK_X
  stream 1, BANK_Y
  set_aux count0, 0
  set_aux control0, 1
  not r19, r18
  sr r19, [count0]
{code}
end:
  bl print
  .irp value, r20, r21
  mov r0, \\value
  bl print
  .endr
  ld r0, [r13]
  bl print
  add r18, r18, 1
  cmp r18, {runs}
  bne again
  exit 0

handler:
  lr r20, [count0]
  mov r21, ilink
  sr r17, [control0]
  mov r2, r58
  mov r3, r59
  lr r22, [agu_ap0]
  mov lp_count, 2
  lp 1f
  mac.f r0, agu_u0, r2
  mov r1, r0
1:
  sr r22, [agu_ap0]
  mov r58, r2
  mov r59, r3
  rtie
.data
result: .long 0, {A}, {B}, {N}
"""

order = [*range(len(BEFORE)), *[len(BEFORE), len(BEFORE) + 1] * len(X),
         *range(len(BEFORE + LOOP), len(CODE))]
ends = list(itertools.accumulate(CODE[index][1] for index in order))
at = build_firmware(sys.argv[1], PROGRAM.format(
    fill="\n".join(f"set_word BANK_{bank}+{4 * i}, {value}"
                   for bank, values in (("X", X), ("Y", Y)) for i, value in enumerate(values)),
    code="\n".join(f"at{index}: {text}" for index, (text, _) in enumerate(CODE)),
    runs=ends[-1], A=A, B=B, N=N))
following = [at[f"at{index}"] for index in order[1:]] + [at["end"]]
# No interrupt comes between a jump and its delay slot.
boundaries = [(cycle, pc, CODE[index][0] == LOAD)
              for cycle, pc, index in zip(ends, following, order) if ".d " not in CODE[index][0]]
product = Product(1, 32, 0, A, B, N).finish()

for options in ([], ["--trace", f"--trace-file={sys.argv[1]}.trace"]):
    numbers = printed_by(sys.argv[1], "--ext=xy,xmmul", *options)
    assert len(numbers) == 4 * ends[-1]
    for due in range(1, ends[-1] + 1):
        cycle, pc, stall = next(boundary for boundary in boundaries if boundary[0] >= due)
        seen = numbers[4 * (due - 1):4 * due]
        assert seen == [RESULT, cycle - due + stall + ENTRY, pc, product], (due, seen)
