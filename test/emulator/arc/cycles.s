# Each row of the em model, with counts that are derived by hand.
#
# RUN: %arc_gcc -I%S/Inputs %s -o %t && xise-run %t | FileCheck %s --match-full-lines

.include "stopwatch.s"

.balign 4
leaf:
  j_s [blink]
.balign 4
table:
  b @leaf
  add r0, r0, 1

.globl main
main:
  begin
  end nothing
# CHECK: nothing 0

# Anything without a row takes 1, in either size, and its result is ready for the next: 12 x 1.
  begin
  add r0, r2, 1
  add_s r0, r0, 1
  asl.f r0, r0, r2
  adc r0, r0, r0
  norm r0, r0
  swape r0, r0
  seteq r0, r0, r2
  xbfu r0, r0, 5
  max 0, r13, r2
  min 0, r13, r2
  flag r0
  nop_s
  end other
# CHECK-NEXT: other 12

# A long immediate adds 1 to any instruction, and once if it is named twice: 2 + 2 + 2 + 2 + 35.
  begin
  add r0, r2, 0x10000
  mov_s r0, 0x10000
  add r0, 0x10000, 0x10000
  st r0, [@scratch + 4]
  div r0, r0, 0x10000
  end limm
# CHECK-NEXT: limm 43

# A load takes 1 if the next instruction does not need it: 1 + 1 + 1.
  begin
  ld r0, [r13]
  nop
  add r0, r0, 1
  end load
# CHECK-NEXT: load 3

# Otherwise that waits a cycle, whichever operand it is: 7 x (1 + 1 + 1).
  begin
  ld r0, [r13]
  add r1, r0, r2
  ld_s r0, [r13, 0]
  add_s r1, r2, r0
  ldb r0, [r13]
  st r0, [r13, 4]
  ld r0, [r13]
  st r2, [r0, 4]
  ld r0, [r13]
  breq r0, 0, 1f
1:
  ld r0, [r13]
  max 0, r0, r2
  ld r0, [r13]
  add.ne r0, r0, 1
  end load_use
# CHECK-NEXT: load_use 21

# A chain of three: 2 + 2 + 1. To overwrite the result is not to read it: 1 more.
  begin
  ld r0, [r13]
  ld r0, [r0]
  ld r0, [r0]
  mov r0, 1
  end load_chain
# CHECK-NEXT: load_chain 6

# An updated base is ready at once: 5 x 1.
  begin
  ld.ab r0, [r13, 4]
  ld.aw r1, [r13, 4]
  push_s r13
  pop_s r1
  mov r0, sp
  end updated_base
# CHECK-NEXT: updated_base 5

# With a long immediate the two cycles have passed when the next one starts: 2 + 1.
  begin
  ld r0, [@scratch]
  add r0, r0, 1
  end load_limm
# CHECK-NEXT: load_limm 3

# pop_s, ex and ldi are loads: 1 for push_s and for sr, and 3 x (1 + 1 + 1).
  begin
  push_s r2
  pop_s r0
  add r0, r0, 1
  ex r0, [r13]
  add r0, r0, 1
  sr r13, [0x291]
  ldi_s r0, [0]
  add r0, r0, 1
  end other_loads
# CHECK-NEXT: other_loads 11

# Stores take 1, also misaligned, and so does a load of what they stored: 4 x 1.
  begin
  st r2, [r13, 5]
  sth_s r2, [r13, 4]
  stb 5, [r13, 4]
  ld r0, [r13, 5]
  end store
# CHECK-NEXT: store 4

# Independent products: 8 x 1.
  begin
  mpy r0, r2, r2
  mpyu r1, r2, r2
  mpym r0, r2, r2
  mpymu r1, r2, r2
  mpyw r0, r2, r2
  mpyuw r1, r2, r2
  mac r0, r2, r2
  macu r1, r2, r2
  end multiply
# CHECK-NEXT: multiply 8

# Each needs the one before: 4 x 2 + 1.
  begin
  mpy r0, r2, r2
  mpy_s r0, r0, r2
  mac r0, r0, r2
  macu r0, r0, r2
  add r0, r0, 1
  end multiply_use
# CHECK-NEXT: multiply_use 9

# The flags are a result too: 2 x (1 + 1 + 1). Without .f nobody waits: 1 + 1.
  begin
  mpy.f r0, r2, r2
  mov.eq r1, 1
  mpy.f r0, r2, r2
  adc r1, r1, 0
  mpy r0, r2, r2
  mov.eq r1, 1
  end multiply_flags
# CHECK-NEXT: multiply_flags 8

# Both halves of a wide product are ready after its 2 cycles: 4 x 2 + 1.
  begin
  mpyd r0, r2, r2
  mpydu r0, r1, r0
  macd r0, r1, r0
  macdu r0, r1, r0
  add r0, r1, r59
  end wide
# CHECK-NEXT: wide 9

# No multiply-accumulate waits for the accumulator of the one before: 1 + 1 + 2 + 1.
  begin
  mac 0, r2, r2
  macu 0, r2, r2
  macd 0, r2, r2
  mac 0, r2, r2
  end accumulate
# CHECK-NEXT: accumulate 5

# Any other reader does, and it waits for any other writer: 4 x (1 + 1 + 1).
  begin
  mac 0, r2, r2
  mov r0, r58
  mac 0, r2, r2
  mov r0, r59
  ld r58, [r13]
  mac 0, r2, r2
  mpy r59, r2, r2
  mac 0, r2, r2
  end accumulator_use
# CHECK-NEXT: accumulator_use 12

# Whatever the operands and the condition: 6 x 34 + 1.
  begin
  div r0, r2, r2
  divu r0, r0, r2
  rem r0, r0, r2
  remu r0, r0, r2
  div r0, r0, 0
  div.ne r0, r0, r2
  add r0, r0, 1
  end divide
# CHECK-NEXT: divide 205

# Not taken: 7 x 1.
  begin
  bne 1f
  bne_s 1f
  brne r2, 1, 1f
  breq_s r2, 0, 1f
  bbit0 r2, 0, 1f
  jne [r2]
  dbnz r2, 1f
1:
  end not_taken
# CHECK-NEXT: not_taken 7

# Taken, even to the next instruction: 7 x 2.
  begin
  b 1f
1: b_s 1f
1: beq 1f
1: beq_s 1f
1: breq r2, 1, 1f
1: bbit1 r2, 0, 1f
1: dbnz r13, 1f
1:
  end taken
# CHECK-NEXT: taken 14

# A call and its return, 2 + 2; with a long immediate, 3 + 2; bi over one instruction, 2.
  begin
  bl @leaf
  jl @leaf
  bi [r2]
  nop
  end jump
# CHECK-NEXT: jump 11

# With a delay slot, taken or not: 4 x (1 + 1), and 2 for the return.
  begin
  b.d 1f
  nop
1: beq.d 1f
  nop
1: brne.d r2, 1, 1f
  nop_s
1: bl.d @leaf
  nop
  end delayed
# CHECK-NEXT: delayed 10

# A load in the slot delays the target: 1 + 1 + 1 + 1.
  begin
  b.d 1f
  ld r0, [r13]
  nop
1: add r0, r0, 1
  end load_in_slot
# CHECK-NEXT: load_in_slot 4

# jli_s, the table's branch and the return: 3 x 2. ei_s and its instruction: 2 + 1.
  mov r0, @table
  sr r0, [0x290]
  sr r0, [0x292]
  begin
  jli_s 0
  ei_s 1
  end indexed
# CHECK-NEXT: indexed 9

# A loop's turn is free: 1 + 1 + 10 x 2.
  begin
  mov lp_count, 10
  lp 1f
  add r0, r0, 1
  add r1, r1, 1
1:
  end loop
# CHECK-NEXT: loop 22

# So a load at its end delays its start: 1 + 1 + 10 x 2 + 9 stalls.
  begin
  mov lp_count, 10
  lp 1f
  add r1, r1, r0
  ld r0, [r13]
1:
  end loop_stall
# CHECK-NEXT: loop_stall 31

# To skip a loop is a taken branch, 2. To enter one takes 1 + 1 + 1.
  begin
  lpne 1f
  nop
1: mov lp_count, 1
  lpeq 1f
  nop
1:
  end loop_condition
# CHECK-NEXT: loop_condition 5

# lr and aex read a control register, and sr does not: 4 + 1 + 4 + 1 + 4.
  begin
  lr r0, [0x290]
  sr r0, [0x290]
  aex r0, [0x290]
  add r0, r0, 1
  lr r0, [0x105]
  end auxiliary
# CHECK-NEXT: auxiliary 14

# 1, and 1 a register. What leave_s loads is ready after it: (1 + 5) + (1 + 5) + 1.
  begin
  enter_s {r13-r15, fp, blink}
  leave_s {r13-r15, fp, blink}
  mov r0, fp
  end frame
# CHECK-NEXT: frame 13

# And 1 if it jumps: 2 for the call, (1 + 2) + (1 + 2 + 1), and 2 to go on.
  begin
  bl 1f
  b 2f
.balign 4
1: enter_s {r13, blink}
  leave_s {r13, blink, pcl}
2:
  end frame_return
# CHECK-NEXT: frame_return 11

# enter_s waits for what it saves, 1 + 1 + (1 + 2), and for nothing else, 1 + (1 + 2). Then 1.
  begin
  ld r14, [r13]
  enter_s {r13-r14}
  ld r15, [r13]
  enter_s {r13-r14}
  add sp, sp, 16
  end frame_use
# CHECK-NEXT: frame_use 10

# A system call takes 1, whatever it does: 1 + 1.
  begin
  mov r8, 172
  trap_s 0
  end system_call
# CHECK-NEXT: system_call 2

# The counter carries into its high half: 2^27 turns of 34 cycles are 2^32 + 2^28.
  mov lp_count, 1 << 27
  lp 1f
  divu r0, r0, 0
1:
  lr r1, [0x105]
  lr r2, [0x104]
  lsr r2, r2, 28
  mov r0, @halves
  bl @printf
# CHECK-NEXT: high 1, low 1

  mov r0, 0
  bl @exit

.section .rodata
halves:
  .asciz "high %u, low %u\n"
