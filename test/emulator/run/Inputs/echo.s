# Writes each argument but the first on a line, copies standard input to standard output, writes
# "!" to standard error and exits with argc. RV32 only.

.include "linux.s"

function _start
  addi s0, sp, 8
1:
  lw a1, 0(s0)
  beqz a1, 3f
  mv a2, a1
2:
  lbu a0, 0(a2)
  addi a2, a2, 1
  bnez a0, 2b
  li a0, '\n'
  sb a0, -1(a2)
  sub a2, a2, a1
  li a0, 1
  syscall WRITE
  addi s0, s0, 4
  j 1b
3:
  li a0, 0
  la a1, buffer
  li a2, 1024
  syscall READ
  blez a0, 4f
  mv a2, a0
  li a0, 1
  syscall WRITE
  j 3b
4:
  li a0, 2
  la a1, mark
  li a2, 2
  syscall WRITE
  lw a0, 0(sp)
  syscall EXIT

.data
mark:
  .ascii "!\n"
buffer:
  .zero 1024
