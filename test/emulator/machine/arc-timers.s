# The timers, the real-time counter, sleep, and the cycles of entering and leaving a handler.
# RUN: %arc_gcc %firmware_flags %s -o %t
# RUN: xise-run --machine --timeout 120 %t

.include "arc.s"
.set T_IE, 1
.set T_NH, 2
.set T_W, 4
.set T_IP, 8
.set BOTH_READ, 3 << 30
.set BOOTS, 0x80300000

# The watchdog at the end starts the program again.
  ld r0, [BOOTS]
  cmp r0, 0
  bne after_reset
  set_word BOOTS, 1

.macro idle cycles
  .rept \cycles
  nop_s
  .endr
.endm

# A count runs from the end of its write up to the limit, and its return to 0 sets IP.
.macro after count, limit, control, start, cycles, value, pending
  set_aux \limit, 9
  .irp read, \count, \control
  set_aux \count, 0x100
  set_aux \control, T_NH
  set_aux \count, \start
  idle \cycles
  lr r0, [\read]
  .ifc \read, \count
  expect r0, \value
  .else
  expect r0, T_NH|\pending
  .endif
  .endr
.endm
  .irp n, 0, 1
  after count\n, limit\n, control\n, 0, 0, 0, 0
  after count\n, limit\n, control\n, 0, 9, 9, 0
  after count\n, limit\n, control\n, 0, 10, 0, T_IP
  after count\n, limit\n, control\n, 7, 36, 3, T_IP
  after count\n, limit\n, control\n, 10, 20, 30, 0
  after count\n, limit\n, control\n, -2, 11, 9, 0
  after count\n, limit\n, control\n, -2, 12, 0, T_IP
  .endr

# The real-time counter stops, and starts again from 0. A read takes 4 cycles.
  lr r0, [aux_rtc_low]
  lr r1, [aux_rtc_low]
  sub r0, r1, r0
  expect r0, 4
  expect_aux aux_rtc_ctrl, 1<<30|1
  expect_aux aux_rtc_high, 0
  expect_aux aux_rtc_ctrl, BOTH_READ|1
  set_aux aux_rtc_ctrl, 0
  lr r0, [aux_rtc_low]
  expect_aux aux_rtc_low, r0
  set_aux aux_rtc_ctrl, 3
  idle 5
  expect_aux aux_rtc_low, 5

# A trap between the reads of its words shows.
  refused 0x080000, swi
  lr r0, [aux_rtc_high]
  expect_aux aux_rtc_ctrl, 1

# r20 is the cycle of the handler's first instruction, and r21 that of its last read. From the start
# of the read before it, an interrupt takes 4 + 1 for lr and sr, and then 3 + its words. On the way
# back, 4 for lr, and 2 + the words for rtie.
.macro interrupt_takes control, words
  set_aux aux_irq_ctrl, \control
  mov r22, 40
  lr r23, [aux_rtc_low]
  sr r22, [aux_irq_hint]
  lr r22, [aux_rtc_low]
  sub r20, r20, r23
  sub r22, r22, r21
  expect r20, 5+3+\words
  expect r22, 4+2+\words
.endm
  set_vector 40, stopwatch
  seti
  interrupt_takes 0, 2
  interrupt_takes 0x2606, 21

# An exception's entry takes 3 after the 1 of its instruction, and its rtie 2.
  set_vector 9, stopwatch
  lr r23, [aux_rtc_low]
  trap_s 0
  lr r22, [aux_rtc_low]
  sub r20, r20, r23
  sub r22, r22, r21
  expect r20, 5+3
  expect r22, 4+2

# sleep lasts until the timer, and its operand enables the interrupt.
  clri
  set_aux aux_irq_ctrl, 0
  set_vector 16, tick
  set_priority 16, 6
  set_aux limit0, 999999
  set_aux count0, 0
  set_aux control0, T_IE
  mov r10, 0
  sleep 0x16
1:
  expect_aux status32, S_IE|6<<1
  expect r10, 1
  expect r20, 5
  expect r21, 1b

# A timer that may not interrupt does not end it.
  set_priority 17, 7
  set_aux control1, T_IE
  lr r0, [aux_rtc_low]
  mov lp_count, 1000
  lp 1f
  nop
  sleep
1:
  expect r10, 1001
  expect_aux control1, T_IE|T_IP

# The period does not drift.
  sleep
  lr r0, [aux_rtc_low]
  sleep
  sleep
  lr r1, [aux_rtc_low]
  sub r0, r1, r0
  expect r0, 2000000

# With US, user mode may sleep, and its operand changes nothing. In a slot, the jump comes first.
  set_status S_U|S_US|S_IE|6<<1
  b.d 1f
  sleep 0x1f
  unreachable
1:
  expect r21, 1b
  refused 0x070000, clri
  expect_word seen_erstatus, S_U|S_US|S_IE|6<<1

# A handler may poll IP for a long time, without being taken for endless.
  set_vector 8, 1f
  swi
1:
  set_aux count0, 0
  set_aux control0, 0
1:
  lr r0, [control0]
  bbit0 r0, 3, 1b
  set_status 0
  set_aux control0, T_IE

# The low word overflows into the high one. Reads on both sides of that are not whole.
  set_aux limit0, -1
  set_aux count0, 0
  set_aux aux_rtc_ctrl, 3
  lr r0, [aux_rtc_low]
  sleep 0x16
  expect_aux aux_rtc_high, 1
  set_aux aux_rtc_ctrl, 3
  set_aux count0, 100
  sleep
1:
  lr r0, [aux_rtc_low]
  lr r1, [aux_rtc_high]
  lr r2, [aux_rtc_ctrl]
  cmp r0, -200
  bllt failed
  breq r1, 0, 1b
  brge r0, 0, 1f
  expect r2, 1
  set_word BOOTS+4, 1
1:

# The watchdog resets the machine, even while the core sleeps with interrupts off.
  clri
  set_aux control1, 0
  set_aux limit1, 5000
  set_aux count1, 0
  set_aux control1, T_W
  sleep
  unreachable

after_reset:
  expect_word BOOTS+4, 1
  expect_aux control1, 0
  expect_aux limit0, 0xffffff
  lr r0, [aux_rtc_low]
  cmp r0, 63
  blhs failed
  exit 0

.balign 4
stopwatch:
  lr r20, [aux_rtc_low]
  set_aux aux_irq_hint, 0
  lr r21, [aux_rtc_low]
  rtie

tick:
  lr r20, [count0]
  mov r21, ilink
  add r10, r10, 1
  set_aux control0, T_IE
  rtie
