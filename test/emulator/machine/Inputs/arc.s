# Firmware that checks itself, for GNU as. The macros change r24 and r25, and no flag.

.set FINISHER, 0x00100000
.set UART, 0x10000000
.set VECTORS, 0x80000000
.set RAM_END, 0x88000000
.set STACK, 0x80100000
.set USER_STACK, 0x80200000

# status32
.set S_H, 1
.set S_E15, 15 << 1
.set S_AE, 1 << 5
.set S_DE, 1 << 6
.set S_U, 1 << 7
.set S_V, 1 << 8
.set S_C, 1 << 9
.set S_N, 1 << 10
.set S_Z, 1 << 11
.set S_L, 1 << 12
.set S_DZ, 1 << 13
.set S_SC, 1 << 14
.set S_ES, 1 << 15
.set S_AD, 1 << 19
.set S_US, 1 << 20
.set S_IE, 1 << 31

# The registers that GNU as has no name for.
.set irq_build, 0xf3
.set aux_rtc_ctrl, 0x103
.set aux_rtc_low, 0x104
.set aux_rtc_high, 0x105
.set ustack_top, 0x260
.set ustack_base, 0x261
.set kstack_top, 0x264
.set kstack_base, 0x265
.set icause, 0x40a
.set irq_select, 0x40b
.set irq_enable, 0x40c
.set irq_trigger, 0x40d
.set irq_status, 0x40f
.set irq_pulse_cancel, 0x415
.set irq_pending, 0x416

.macro exit status
  mov r24, (\status) << 16 | 0x3333
  st r24, [FINISHER]
.endm

# Unless they are equal, print both and the check's address, and exit with 1.
.macro expect register, value
  mov r25, \register
  mov r24, \value
  breq r24, r25, .Lequal\@
  bl failed
.Lequal\@:
.endm

.macro unreachable
  bl failed
.endm

.macro expect_aux register, value
  lr r25, [\register]
  expect r25, \value
.endm

.macro expect_word address, value
  ld r25, [\address]
  expect r25, \value
.endm

.macro set_aux register, value
  mov r24, \value
  sr r24, [\register]
.endm

.macro set_word address, value
  mov r24, \value
  st r24, [\address]
.endm

.macro set_vector number, handler
  set_word VECTORS+4*\number, \handler
.endm

.macro set_priority number, priority
  set_aux irq_select, \number
  set_aux irq_priority, \priority
.endm

# Outside a handler: go on with this status32. With S_U, that swaps the stacks.
.macro set_status status
  set_aux eret, .Lnext\@
  set_aux erstatus, \status
  rtie
.Lnext\@:
.endm

# The next exception leaves its registers in seen_ecr and so on, and goes on at the label, in
# kernel mode with status32 clear.
.macro catch label
  set_word resumption, \label
.endm

# The instruction must raise this exception.
.macro raises cause, instruction:vararg
  catch .Lafter\@
.Lat\@:
  \instruction
  unreachable
.Lafter\@:
  expect_word seen_ecr, \cause
  expect_word seen_eret, .Lat\@
.endm

# The same, with the instruction's own address in efa.
.macro refused cause, instruction:vararg
  raises \cause, \instruction
  ld r24, [seen_eret]
  expect_word seen_efa, r24
.endm

.section .vectors, "ax"
  .long _start
  .rept 15
  .long on_exception
  .endr
  .rept 48
  .long failed
  .endr

.data
.balign 4
.irp name, resumption, seen_ecr, seen_efa, seen_eret, seen_erstatus, seen_erbta, seen_status32
\name: .long 0
.endr
seen_sp: .long 0
seen_aux_user_sp: .long 0

.text
.balign 4
on_exception:
  .irp name, status32, ecr, efa, eret, erstatus, erbta, aux_user_sp
  lr r24, [\name]
  st r24, [seen_\name]
  .endr
  st sp, [seen_sp]
  ld r24, [resumption]
  breq r24, 0, failed
  sr r24, [eret]
  set_word resumption, 0
  sr r24, [erstatus]
  rtie

.balign 4
failed:
  mov r2, r25
  mov r3, r24
  mov r0, blink
  bl print
  mov r0, r2
  bl print
  mov r0, r3
  bl print
  exit 1

# Prints r0 in hexadecimal, on a line. It changes r0, r1, r24 and r25.
.balign 4
print:
  mov r25, 8
1:
  ror r0, r0, 28
  and r1, r0, 15
  ldb r24, [r1, digits]
  stb r24, [UART]
  sub r25, r25, 1
  brne r25, 0, 1b
  mov r24, 10
  stb r24, [UART]
  j [blink]
digits: .ascii "0123456789abcdef"

.balign 4
.globl _start
_start:
  mov sp, STACK
