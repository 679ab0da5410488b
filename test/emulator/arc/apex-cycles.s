# The extensions' rows of the em model, with counts that are derived by hand. r13 is aligned to 16.
#
# RUN: %arc_gcc -I%S/Inputs -I%S/../Inputs %s -o %t
# RUN: xise-run --ext xmmul,xpresent,xmword,xcrf %t | FileCheck %s --match-full-lines

.include "apex.s"
.include "stopwatch.s"

.globl main
main:
# Each takes 1, and its result is ready for the next: 5 x 1.
  begin
  keysch r0, r2
  keysch r0, r0
  enc64 0, r0, r0
  enc64 0, r0, 63
  dec64 0, r0, r2
  end present
# CHECK: present 5

# A long immediate adds 1, also in a field that is not used, and an s12 does not: 4 x 2 + 1.
  begin
  enc64 0, r0, 64
  dec64 0, 0x10000, 0x10000
  keysch r0, 64
  crf_mfhi r1, 0, 0
  enc64 r0, r0, 64
  end limm
# CHECK-NEXT: limm 9

# sr takes 1, and lr and aex take 4: 1 + 4 + 4.
  begin
  sr r0, [blk0]
  lr r0, [blk0]
  aex r0, [fe0]
  end control
# CHECK-NEXT: control 9

# The same with the number in a long immediate: 2 + 5 + 5.
  begin
  sr r0, [0xfffff810]
  lr r0, [0xfffff810]
  aex r0, [0xfffff820]
  end control_limm
# CHECK-NEXT: control_limm 12

# Each integer source is waited for: 9 x (1 + a stall + 1).
  begin
  ld r0, [r13]
  enc64 0, r0, r2
  ld r0, [r13]
  dec64 0, r2, r0
  ld r0, [r13]
  keysch r1, r0
  ld r0, [r13]
  mword 0, r0
  ld r0, [r13]
  crf_zext r1, r0, 0
  ld r0, [r13]
  crf_ins r1, r0, 2
  ld r0, [r13]
  crf_lut r1, r0, 0
  ld r0, [r13]
  crf_ld r1, r0, 0
  ld r0, [r13]
  crf_st r1, r0, 16
  end integer_sources
# CHECK-NEXT: integer_sources 27

# An unused field is not, nor a CRF register for the core's of that number: 4 x (1 + 1).
  begin
  ld r0, [r13]
  shacc r1, r0
  ld r0, [r13]
  crf_zext r1, r2, r0
  ld r0, [r13]
  crf_mfhi r1, r0, r0
  ld r0, [r13]
  crf_add r0, r0, r0
  end no_sources
# CHECK-NEXT: no_sources 8

# mword is 1/2: the next mword or shacc waits. 1 + (a stall + 1) + (a stall + 1) + 1.
  begin
  mword 0, r2
  mword 0, r2
  shacc r0, 0
  shacc r0, 0
  end mword
# CHECK-NEXT: mword 6

# Nothing else does, not even for the register in its unused field: 6 x 1.
  begin
  mword r0, r2
  add r0, r0, 1
  mword 0, r2
  sr r0, [fe0]
  mword 0, r2
  rsacc
  end mword_overlapped
# CHECK-NEXT: mword_overlapped 6

# A long immediate does not delay ACC: 2 + 2 + 1.
  begin
  mword 0, 0x10000
  mword 0, 0x10000
  shacc r0, 0
  end mword_limm
# CHECK-NEXT: mword_limm 5

# ACC is not the core's accumulator: 3 x 1.
  begin
  mword 0, r2
  mac 0, r2, r2
  shacc r0, 0
  end mword_and_mac
# CHECK-NEXT: mword_and_mac 3

# Each works on the result, the carry or the HI and LO of the one before: 18 x 1.
  begin
  .irp operation, add, addc, sub, subb, cmp, shl, shr, sel
  crf_\operation r1, r1, r1
  .endr
  crf_mthi 0, r1, 0
  crf_mfhi r1, r0, 0
  crf_mtlo 0, r1, 0
  crf_mflo r1, r0, 0
  crf_mv r16, r1, 0
  crf_ext r0, r16, 1
  crf_lut r0, r0, 0
  crf_zext r1, r0, 0
  crf_ins r1, r0, 3
  crf_st r1, r13, 16
  end crf
# CHECK-NEXT: crf 18

# Nothing overlaps crf_mul, and then its result is ready: 15 + 1 + 15.
  begin
  crf_mul 0, r1, r2
  crf_mflo r1, r0, 0
  crf_mul 0, r1, r2
  end crf_mul
# CHECK-NEXT: crf_mul 31

# It is the address that must be aligned to 16, not the offset: 4 x 1.
  begin
  crf_ld r1, r13, 16
  add r0, r13, 4
  crf_ld r2, r0, 12
  crf_st r3, r0, 28
  end aligned
# CHECK-NEXT: aligned 4

# Otherwise each takes 1 more: 6 x 2.
  begin
  .irp offset, 20, 24, 28
  crf_ld r1, r13, \offset
  crf_st r2, r13, \offset
  .endr
  end unaligned
# CHECK-NEXT: unaligned 12

# crf_ld is 1/2, whichever operand reads it: 7 x (1 + a stall + 1).
  begin
  crf_ld r1, r13, 0
  crf_add r3, r1, r2
  crf_ld r2, r13, 0
  crf_add r3, r1, r2
  crf_ld r0, r13, 0
  crf_st r0, r13, 16
  crf_ld r1, r13, 0
  crf_ins r1, r2, 0
  crf_ld r1, r13, 0
  crf_ext r0, r1, 0
  crf_ld r16, r13, 0
  crf_lut r0, r2, 0
  crf_ld r31, r13, 0
  crf_lut r0, r2, 0
  end load_use
# CHECK-NEXT: load_use 21

# These read another register: 3 x (1 + 1).
  begin
  crf_ld r15, r13, 0
  crf_lut r0, r2, 0
  crf_ld r2, r13, 0
  add r0, r2, r2
  crf_ld r0, r13, 0
  crf_mv r1, r2, r0
  end load_no_use
# CHECK-NEXT: load_no_use 6

# The cycle for the address delays the result: 2 + a stall + 15.
  begin
  crf_ld r1, r13, 4
  crf_mul 0, r2, r1
  end unaligned_use
# CHECK-NEXT: unaligned_use 18

# That for a long immediate does not: 2 + 1, then 3 + 1.
  begin
  crf_ld r1, @scratch, 0
  crf_mv r2, r1, 0
  crf_ld r1, @scratch, 4
  crf_mv r2, r1, 0
  end limm_use
# CHECK-NEXT: limm_use 7

# mmul of 8 words: 2 x 256 + 1 + 8 x 8.
  sr r13, [mmuln]
  mov r0, 8
  sr r0, [mmulwords]
  begin
  mmul r13, r13, r13
  end mmul
# CHECK-NEXT: mmul 577

# Of one word it takes 73, and waits for each of its registers: 3 x (1 + a stall + 73).
  sr 1, [mmulwords]
  add r14, r13, 128
  st r13, [r14]
  begin
  ld r0, [r13]
  mmul r0, r13, r13
  ld r0, [r14]
  mmul r13, r0, r13
  ld r0, [r14]
  mmul r13, r13, r0
  end mmul_sources
# CHECK-NEXT: mmul_sources 225

# It writes no register, and a long immediate adds 1: 74 + 1.
  begin
  mmul r13, r13, @scratch
  add r0, r13, 0
  end mmul_limm
# CHECK-NEXT: mmul_limm 75

# In steps, the first takes 2 + 6, the last 3 + 2, and the 30 between and the one after 2 each.
  sr 1, [mmulctl]
  begin
  .rept 33
  mmul r13, r13, r13
  .endr
  end mmul_steps
# CHECK-NEXT: mmul_steps 75

  mov r0, 0
  bl @exit
