# Prints the cycles of the instructions between `begin` and `end NAME`, as "NAME CYCLES".
#
# Both read the counter, which holds the cycle at which the reading instruction starts. So the
# count is the difference, less the 4 cycles of the first read. At `begin` all registers are ready,
# Z is set, r2 is 1, and r13 points to a word that points to itself.
.macro begin
  mov r13, @scratch
  st r13, [r13]
  mov r2, 1
  cmp r2, r2
  lr r24, [0x104]
.endm

.macro end name
  lr r1, [0x104]
  sub r1, r1, r24
  sub r1, r1, 4
  mov r0, @.Lname\@
  bl @printf
  .pushsection .rodata
.Lname\@:
  .asciz "\name %u\n"
  .popsection
.endm

.bss
.balign 16
scratch:
  .zero 256

.text
