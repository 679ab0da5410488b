# System calls for programs without a C library, on any base.

.set READ, 63
.set WRITE, 64
.set EXIT, 93
.set KILL, 129
.set SIGPROCMASK, 135
.set GETPID, 172

# RV32E passes the number in t0, the others in a7. %bare_e defines RVE.
.macro syscall number
.ifdef RVE
  li t0, \number
.else
  li a7, \number
.endif
  ecall
.endm

.macro exit status
  li a0, \status
  syscall EXIT
.endm

.macro function name
  .globl \name
\name:
.endm

# Nothing sets gp.
.option norelax
