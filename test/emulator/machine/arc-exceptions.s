# Each exception's registers, and that its instruction can run again.
# RUN: %arc_gcc %firmware_flags %s -o %t
# RUN: xise-run --machine --timeout 120 --ext xy,xcrf,xmmul %t

.include "apex.s"
.include "agu.s"
.include "arc.s"
.set FETCH_ERROR, 0x010000
.set DATA_ERROR, 0x011000
.set ILLEGAL, 0x020000
.set SEQUENCE, 0x020100
.set DOUBLE_FAULT, 0x030000
.set STACK_READ, 0x060102
.set STACK_WRITE, 0x060202
.set BY_ZERO, 0x0b0000
.set MISALIGNED, 0x0d0000
.set DATA, 0x80300000

.macro faults cause, address, instruction:vararg
  raises \cause, \instruction
  expect_word seen_efa, \address
.endm

# An entry sets AE and L, and clears IE, DZ and SC. Z is clear, as it came from kernel mode.
  kflag S_IE|S_DZ|S_SC|S_AD|S_Z|S_C|7<<1
  refused ILLEGAL, unimp_s
  expect_word seen_erstatus, S_IE|S_DZ|S_SC|S_AD|S_Z|S_C|7<<1
  expect_word seen_status32, S_AE|S_L|S_AD|S_C|7<<1
  expect_word seen_sp, STACK
  refused ILLEGAL, mword 0, r0

  refused 0x080000, swi
  refused 0x080000, swi_s
  refused 0x08002a, swi_s 42

# trap_s returns to the next instruction.
  .irp number, 0, 5, 63
  catch 2f
1:
  trap_s \number
2:
  expect_word seen_ecr, 0x090000+\number
  expect_word seen_efa, 1b
  expect_word seen_eret, 2b
  .endr

# Memory errors. Neither the destination nor an updated base changes.
  mov r0, 7
  mov r1, 0x40
  faults DATA_ERROR, 0x44, ld.aw r0, [r1, 4]
  faults DATA_ERROR, 0x40, st.ab r0, [r1, 4]
  faults DATA_ERROR, 0x40, ex r0, [r1]
  faults DATA_ERROR, UART+8, ldb r0, [UART+8]
  faults DATA_ERROR, RAM_END, ld r0, [RAM_END]
  expect r0, 7
  expect r1, 0x40
  prefetch [r1]
  .irp target, 0, UART, RAM_END
  catch 1f
  j \target
1:
  expect_word seen_ecr, FETCH_ERROR
  expect_word seen_eret, \target
  expect_word seen_efa, \target
  .endr

# Misaligned accesses work only with AD, and ex never.
  mov r1, DATA+1
  faults MISALIGNED, DATA+1, ld r0, [r1]
  faults MISALIGNED, DATA+1, sth r0, [r1]
  faults MISALIGNED, DATA+2, ld r0, [r1, 1]
  ldh r2, [r1, 1]
  mov sp, STACK-2
  faults MISALIGNED, STACK-6, enter_s 1
  faults MISALIGNED, STACK-2, leave_s 1
  mov sp, STACK
  flag S_AD
  st r0, [r1]
  expect_word DATA, 0x700
  faults MISALIGNED, DATA+1, ex r0, [r1]
  flag S_AD
  mov r0, -1
  faults DATA_ERROR, RAM_END, st r0, [RAM_END-2]
  expect_word RAM_END-4, 0

# enter_s and leave_s move all their words, or none. Their number counts registers from r13.
  mov r13, 13
  mov sp, RAM_END+4
  faults DATA_ERROR, RAM_END, enter_s 2
  expect_word RAM_END-4, 0
  mov sp, RAM_END-4
  faults DATA_ERROR, RAM_END, leave_s 2
  expect r13, 13
  expect sp, RAM_END-4
  mov sp, STACK

# A division by zero traps only with DZ, before it sets V. An overflow never does.
  mov r0, 7
  mov r1, 0
  div.f r0, r0, r1
  expect_aux status32, S_V
  .irp name, div, divu, rem, remu
  flag S_DZ
  \name\().eq r0, r0, r1
  refused BY_ZERO, \name\().f r0, r0, r1
  expect_word seen_erstatus, S_DZ
  .endr
  flag S_DZ
  mov r1, -1
  div r0, 0x80000000, r1
  expect r0, 7

# The stack's limits hold for accesses through sp.
  set_aux kstack_top, STACK-8
  set_aux kstack_base, STACK
  flag S_SC
  push_s r0
  push_s r0
  mov r1, sp
  st r0, [r1, -4]
  faults STACK_WRITE, STACK-12, push_s r0
  expect sp, STACK-8
  flag S_SC
  ld r0, [sp, 4]
  faults STACK_READ, STACK, ld r0, [sp, 8]
  flag S_SC
  faults STACK_READ, STACK, leave_s 3
  flag S_SC
  leave_s [r13-r14]
  faults STACK_WRITE, STACK-12, enter_s 3
  set_aux aux_user_sp, USER_STACK
  set_aux ustack_top, USER_STACK-4
  set_aux ustack_base, USER_STACK
  set_status S_U|S_SC
  push_s r0
  faults STACK_WRITE, USER_STACK-8, push_s r0

# The extensions: no pointer moves, and nothing is written.
  stream 0, BANK_X
  stream 1, BANK_Y+0x2000
  mov r58, 5
  faults DATA_ERROR, BANK_Y+0x2000, mac agu_u1, agu_u0, agu_u0
  faults DATA_ERROR, BANK_Y+0x2000, add r0, agu_u0, agu_u1
  flag S_DZ
  refused BY_ZERO, div agu_u0, agu_u0, agu_u0
  set_status S_U
  refused 0x070000, sr agu_u0, [eret]
  expect_aux agu_ap0, BANK_X
  expect_aux agu_ap1, BANK_Y+0x2000
  expect r58, 5
  mov r1, RAM_END-8
  crf_zext r3, r1, r0
  faults DATA_ERROR, RAM_END, crf_st r3, r1, 0
  faults MISALIGNED, RAM_END-7, crf_ld r3, r1, 1
  mov r2, DATA
  sr r2, [mmuln]
  set_aux mmulwords, 4
  faults DATA_ERROR, RAM_END, mmul r1, r2, r2
  expect_word RAM_END-8, 0

# In a delay slot: a jump, rtie or a long immediate is an illegal sequence. Bytes, as GNU as knows.
.macro in_slot cause, jump, status, halves:vararg
  catch 3f
  \jump 2f
1:
  .short \halves
  nop_s
2:
  unreachable
3:
  expect_word seen_ecr, \cause
  expect_word seen_eret, 1b
  expect_word seen_erstatus, \status
  .if \status
  expect_word seen_erbta, 2b
  .endif
.endm
  in_slot SEQUENCE, b.d, S_DE, 0x7ee0
  in_slot SEQUENCE, b.d, S_DE, 0x246f, 0x003f
  in_slot SEQUENCE, bne.d, S_DE, 0x200a, 0x0f80, 0, 0
  in_slot SEQUENCE, beq.d, 0, 0x7ee0
  in_slot ILLEGAL, b.d, S_DE, 0x79e0

# From here on, a handler mends r1 and returns. It counts in r10.
  set_vector 1, mend
  set_vector 9, mend
  set_word DATA, 3
  mov r10, 0

# The slot runs again, and the call goes on, with the blink that it set.
  mov r1, 0
  bl.d 2f
  ld r0, [r1]
1:
  unreachable
.balign 4
2:
  expect blink, 1b
  expect r0, 3
  expect r11, S_DE
  b.d 1f
  trap_s 0
  unreachable
1:
  expect r11, 0

# The same for the instruction that ei_s runs.
  set_aux ei_base, table
  mov r1, 0
  ei_s 0
  expect r4, 3
  expect r11, S_ES
  expect r10, 3

# The last instruction of a loop: a fault leaves the count alone, and trap_s goes round.
  mov r10, 0
  mov r2, 0
  mov lp_count, 5
  lp 1f
  add r2, r2, lp_count
  mov r1, 0
  ld r0, [r1]
1:
  mov lp_count, 4
  lp 1f
  add r2, r2, lp_count
  nop
  trap_s 0
1:
  expect r2, 15+10
  expect r10, 9
  expect lp_count, 0

# With L, the end of a loop is an ordinary address, until the next lp.
  mov r2, 0
  mov lp_count, 3
  set_aux lp_start, 1f
  set_aux lp_end, 2f
  set_status S_L
1:
  add r2, r2, 1
2:
  expect r2, 1
  expect lp_count, 3
  lpeq 1f
  nop
1:
  expect_aux status32, S_L
  lp 1f
  add r2, r2, 1
1:
  expect r2, 4
  expect_aux status32, 0

# An exception within an exception is a machine check, and the table can move.
  set_vector 2, 1f
  catch 2f
  unimp_s
1:
  swi
2:
  expect_word seen_ecr, DOUBLE_FAULT
  expect_word seen_eret, 1b
  expect_word seen_erstatus, S_AE|S_L
  set_word DATA+4*8, 1f
  set_aux int_vector_base, DATA
  swi
  unreachable
1:
  exit 0

# The delayed jump overwrites bta.
.balign 4
mend:
  lr r11, [erstatus]
  add r10, r10, 1
  mov r1, DATA
  b.d 1f
  nop
1:
  rtie

.balign 4
table:
  ld r4, [r1]
