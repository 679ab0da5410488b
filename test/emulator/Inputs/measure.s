# Prints the cycles of the instructions between `begin` and `end NAME`, as "NAME CYCLES".
#
# Both read `cycle`, which holds the cycle at which the reading instruction starts. So the count is
# the difference, less the one cycle of the first read. At `begin` all registers are ready, s0 and
# sp point to zeroed memory, and s0's first word points to itself. The code must keep tp.

.include "linux.s"

.macro begin
  la s0, scratch
  sw s0, 0(s0)
  addi sp, s0, 64
  csrr tp, cycle
.endm

.macro end name
  csrr a0, cycle
  sub a0, a0, tp
  addi a0, a0, -1
  print \name
.endm

# Prints NAME and the number in a0. It keeps s0, s1, sp and tp.
.macro print name
  mv a4, a0
  la a1, .Lname\@
  la a2, .Lend\@
  call print_line
  .pushsection .rodata
.Lname\@:
  .ascii "\name "
.Lend\@:
  .popsection
.endm

# Prints the text from a1 to a2, then a4 in decimal.
print_line:
  sub a2, a2, a1
  li a0, 1
  syscall WRITE
  la a2, digits_end
  addi a1, a2, -1
  li a3, '\n'
  sb a3, 0(a1)
  li a3, 10
1:
  li a5, 0
2:
  bltu a4, a3, 3f
  sub a4, a4, a3
  addi a5, a5, 1
  j 2b
3:
  addi a4, a4, '0'
  addi a1, a1, -1
  sb a4, 0(a1)
  mv a4, a5
  bnez a4, 1b
  sub a2, a2, a1
  li a0, 1
  syscall WRITE
  ret

.bss
.balign 16
scratch:
  .zero 1024
  .zero 24
digits_end:
.text
