# The windows' row of the em model, with counts that are derived in the comments.
#
# RUN: %arc_gcc -I%S/Inputs -I%S/../Inputs %s -o %t
# RUN: xise-run --ext xy,xpresent %t | FileCheck %s --match-full-lines

.include "apex.s"
.include "agu.s"
.include "stopwatch.s"

.globl main
main:
# Windows 0 and 1 are in X, 2 and 3 in Y, and 4 and 5 in ordinary memory.
  stream 0, BANK_X
  stream 1, BANK_X + 4096
  stream 2, BANK_Y
  stream 3, BANK_Y + 4096
  stream 4, @scratch + 16, 0
  stream 5, @scratch + 32, 0

# One read a bank is free, and so is a write to either: 5 x 1.
  begin
  mov r0, agu_u0
  add r0, agu_u0, agu_u2
  add agu_u1, agu_u0, agu_u2
  add agu_u3, agu_u2, agu_u0
  enc64 0, agu_u0, agu_u2
  end free
# CHECK: free 5

# Two reads of one bank, also through one window: 4 x 2.
  begin
  add r0, agu_u0, agu_u1
  cmp agu_u2, agu_u3
  add r0, agu_u0, agu_u0
  add agu_u0, agu_u0, agu_u0
  end conflict
# CHECK-NEXT: conflict 8

# Each access outside costs 1, and two of them are no conflict: 2 + 2 + 2 + 3 + 4.
  begin
  mov r0, agu_u4
  mov agu_u4, r0
  add r0, agu_u4, agu_u0
  add r0, agu_u4, agu_u5
  add agu_u4, agu_u4, agu_u5
  end outside
# CHECK-NEXT: outside 13

# A failed condition makes no access: 2 x 1.
  begin
  add.ne agu_u0, agu_u0, agu_u1
  add.ne agu_u4, agu_u4, agu_u5
  end skipped
# CHECK-NEXT: skipped 2

# Nothing waits for a window, whatever has written it or its registers: 9 x 1.
  mov r3, 0
  mov r4, BANK_X + 64
  begin
  mov r0, agu_u0
  add r0, r0, r0
  mpy agu_u0, r2, r2
  mov r0, agu_u0
  ld agu_u0, [r13, r3]
  mov r0, agu_u0
  sr r4, [agu_ap0]
  mov r0, agu_u0
  mac agu_u0, r2, r2
  end never_waited_for
# CHECK-NEXT: never_waited_for 9

# Other operands are waited for as ever: 3 x (1 + a stall + 1).
  begin
  mpy r0, agu_u0, agu_u2
  mov agu_u0, r0
  ld r0, [r13]
  add agu_u0, r0, agu_u2
  mpy.f agu_u0, r2, r2
  mov.eq r0, r2
  end registers
# CHECK-NEXT: registers 9

# An extra cycle does not delay the result: 2 x (2 + 1).
  begin
  mpy r0, agu_u0, agu_u1
  add r0, r0, r0
  mpy r0, agu_u4, r2
  add r0, r0, r0
  end not_delayed
# CHECK-NEXT: not_delayed 6

# It adds to any row, and to a long immediate's: 3 + 35 + 5 + 3.
  begin
  macdu r0, agu_u0, agu_u1
  div r0, agu_u0, agu_u1
  lr agu_u4, [agu_ap0]
  add r0, agu_u4, 0x10000
  end rows
# CHECK-NEXT: rows 46

# Loads and stores cost the same in a bank: 1 + a stall + 1.
  mov r4, BANK_X
  begin
  ld r0, [r4]
  st r0, [r4, 4]
  end ordinary
# CHECK-NEXT: ordinary 3

# A bank's last word is inside, whatever the pointer's low bits: 1.
  stream 6, BANK_Y + 8191
  begin
  mov r0, agu_u6
  end last_word
# CHECK-NEXT: last_word 1

# A dot product of 256 words, with its lp, and the same within one bank: 1 + 256, and 1 + 512.
  mov lp_count, 256
  begin
  lp 1f
  mac 0, agu_u0, agu_u2
1:
  end dot
# CHECK-NEXT: dot 257
  mov lp_count, 256
  begin
  lp 1f
  mac 0, agu_u0, agu_u1
1:
  end dot_in_x
# CHECK-NEXT: dot_in_x 513

# In a delay slot: 1 + 2.
  begin
  b.d 1f
  add r0, agu_u0, agu_u1
1:
  end slot
# CHECK-NEXT: slot 3

# dbnz counts in memory, with a read and a write outside: twice taken at 2 + 2, then 1 + 2.
  mov agu_u4, 3
  begin
1:
  dbnz agu_u4, 1b
  end dbnz
# CHECK-NEXT: dbnz 11

  mov r0, 0
  b @exit
