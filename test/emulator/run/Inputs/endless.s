# Programs that never end. Each writes QEMU's process number, as a word, once it runs.

.include "linux.s"

.macro announce
  syscall GETPID
  sw a0, 0(sp)
  li a0, 1
  mv a1, sp
  li a2, 4
  syscall WRITE
.endm

function spin
  announce
1:
  j 1b

function wait_for_input
  announce
  li a0, 0
  syscall READ
  unimp

# Blocks every signal first.
function deaf
  li a0, -1
  sw a0, 0(sp)
  sw a0, 4(sp)
  li a0, 0
  mv a1, sp
  li a2, 0
  li a3, 8
  syscall SIGPROCMASK
  j spin
