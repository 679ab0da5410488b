# The forms of operands, and the places in a program, that the random tests do not reach.
#
# DEFINE: %{check} = FileCheck %s --match-full-lines
# RUN: %arc_gcc -I%S/../Inputs %s -o %t
# RUN: xise-run --ext xmmul,xpresent,xmword,xcrf %t | %{check}
# RUN: arc-linux-gnu-objdump -d %t | %{check} --check-prefix CODE

.include "apex.s"

.macro print name, register
  mov r1, \register
  mov r0, @.Lname\@
  bl @printf
  .pushsection .rodata
.Lname\@:
  .asciz "\name %x\n"
  .popsection
.endm

# The two examples of docs/isa.md.
examples:
  enc64 0, r3, r2
  mword 0, r3
# CODE:      {{.*}} <examples>:
# CODE-NEXT: {{.*}}: 3b00 00be {{.*}}
# CODE-NEXT: {{.*}}: 3e2f 70c1 {{.*}}

.globl main
main:
# The s12 is sign-extended, and the b that stands for the unused destination keeps its value.
# From zero, dec64 gives 5555555555555555 xor its operands.
  mov r13, 0x1234
  dec64 r13, r13, -2048
# CODE: {{.*}}: 3d81 1020 {{.*}}
  print kept, r13
# CHECK: kept 1234
  lr r0, [0xfffff813]
  print high, r0
# CHECK-NEXT: high 55554761
  lr r0, [0xfffff812]
  print low, r0
# CHECK-NEXT: low aaaaad55

# In that form a CRF register is both a and b. Here c is unused.
  crf_zext r5, 77, 0
  crf_mv r5, r5, 100
  crf_ext r0, r5, 0
  print s12_crf, r0
# CHECK-NEXT: s12_crf 4d

# pcl is a source.
.balign 4
  crf_zext r1, pcl, 0
1:
  crf_ext r0, r1, 0
  sub r0, @1b, r0
  print pcl, r0
# CHECK-NEXT: pcl 4

# lp_count is a destination, and the instructions may end a loop and fill a delay slot: 5 x 3 + 7.
  sr 1, [fe0]
  crf_zext r1, 5, 0
  crf_ext lp_count, r1, 0
  lp 1f
  mword 0, 3
1:
  b.d 1f
  mword 0, 7
  rsacc
1:
  shacc r0, 0
  print flow, r0
# CHECK-NEXT: flow 16

# The CRF's carry and the core's flags leave each other alone: 0 - 5 borrows, 5 + 5 does not carry.
  flag 0
  crf_sub r2, r0, r1
  lr r0, [status32]
  print flags, r0
# CHECK-NEXT: flags 80
  flag 0xf00
  crf_add r2, r1, r1
  lr r13, [status32]
  lr r0, [0xfffff830]
  print carry, r0
# CHECK-NEXT: carry 0
  print flags, r13
# CHECK-NEXT: flags f80

# mmuln has 32 bits, and mmulwords 5. Both start at zero.
.irp register, mmuln, mmulwords
  mov r13, -1
  aex r13, [\register]
  print before, r13
  lr r0, [\register]
  print after, r0
.endr
# CHECK-NEXT: before 0
# CHECK-NEXT: after ffffffff
# CHECK-NEXT: before 0
# CHECK-NEXT: after 1f

# A long immediate is an operand's address, or a base. The product is a check value.
  sr @modulus, [mmuln]
  sr 1, [mmulwords]
  mov r13, @result
  mov r0, @ones
  mmul r13, r0, @ones
  crf_ld r1, @ones, 8
  crf_ext r0, r1, 0
  print product, r0
# CHECK-NEXT: product fffffff9
  mov r0, 0
  bl @exit

.data
.balign 4
ones:
  .long 0xffffffff
modulus:
  .long 6
result:
  .zero 16
