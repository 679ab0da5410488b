# The interrupt unit: priorities and nesting, the frame, and the two stacks.
# RUN: %arc_gcc %firmware_flags %s -o %t
# RUN: xise-run --machine --timeout 120 %t

.include "arc.s"
.set SAVE_BLINK, 1 << 9
.set SAVE_LOOP, 1 << 10
.set ON_USER_STACK, 1 << 11
.set SAVE_BASES, 1 << 13

.macro on_stack offset, value
  ld r25, [sp, \offset]
  expect r25, \value
.endm

# Every interrupt starts enabled, level-sensitive and at priority 0. Other numbers have no state.
  .irp number, 16, 24, 63
  set_aux irq_select, \number
  expect_aux irq_status, 0x10
  .endr
  .irp number, 0, 15, 64, 255
  set_priority \number, 3
  set_aux irq_enable, 1
  expect_aux irq_status, 0
  set_aux aux_irq_hint, \number
  expect_aux irq_priority_pending, 0
  .endr
  set_priority 40, 9
  set_aux irq_trigger, 1
  set_aux aux_irq_hint, 40
  expect_aux irq_status, 0x80000039
  expect_aux irq_priority, 9
  expect_aux irq_trigger, 1
  expect_aux irq_pending, 1
  expect_aux irq_priority_pending, 1<<9
  set_aux irq_trigger, 0

# It waits for IE, for E, for its enable bit and for the end of an exception.
  kflag S_E15
  kflag S_IE|8<<1
  kflag S_IE|S_AE|S_E15
  set_aux irq_enable, 0
  expect_aux irq_enable, 0
  expect_aux irq_pending, 1
  expect_aux irq_priority_pending, 0
  kflag S_IE|S_DZ|S_Z|S_N|9<<1
  set_vector 40, 2f
  set_aux irq_enable, 1
1:
  expect_aux status32, S_IE|S_DZ|S_Z|S_N|9<<1
  expect sp, STACK
  expect_aux aux_irq_act, 0
  expect_aux icause, 0
  expect r0, 1
  b 3f
2:
  expect_aux status32, S_IE|S_L|S_N|9<<1
  expect ilink, 1b
  expect sp, STACK-8
  on_stack 0, 1b
  on_stack 4, S_IE|S_DZ|S_Z|S_N|9<<1
  expect_aux icause, 40
  expect_aux aux_irq_act, 1<<9
  set_aux aux_irq_hint, 0
  mov ilink, 0
  mov r0, 1
  rtie
3:

# Only a higher priority nests. Each handler appends its vector to r0.
  seti 0x1f
  set_priority 41, 9
  set_priority 42, 2
  set_vector 40, outer
  set_vector 41, append
  set_vector 42, inner
  mov r0, 0
  set_aux aux_irq_hint, 40
  expect r0, 0x282a2829

# Among pending ones the priority decides, and then the lower vector.
.macro both_timers first, second, order
  clri
  set_priority 16, \first
  set_priority 17, \second
  set_aux control0, 9
  set_aux control1, 9
  mov r0, 0
  seti
  expect r0, \order
.endm
  set_vector 16, timer0
  set_vector 17, timer1
  both_timers 4, 4, 0x1011
  both_timers 4, 3, 0x1110
  both_timers 0, 15, 0x1011

# A pulse is remembered until it is served or cancelled, and a line that stays high is one pulse.
  clri
  set_vector 17, append
  set_aux irq_trigger, 1
  set_aux control1, 9
  set_aux control1, 0
  expect_aux irq_pending, 1
  set_aux irq_pulse_cancel, 0
  expect_aux irq_pending, 1
  set_aux irq_pulse_cancel, 1
  expect_aux irq_pending, 0
  mov r0, 0
  seti
  set_aux control1, 9
  expect r0, 0x11
  expect_aux irq_pending, 0
  set_aux control1, 0

# The whole frame, as Linux and Zephyr have it. rtie loads what the handler leaves there.
  set_aux aux_irq_ctrl, 6|SAVE_BLINK|SAVE_LOOP|SAVE_BASES
  set_vector 40, 2f
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
  mov r\n, 0x100 + \n
  .endr
  mov blink, 0x200
  set_aux lp_end, 0x300
  set_aux lp_start, 0x400
  mov lp_count, 0x500
  set_aux ei_base, 0x600
  set_aux ldi_base, 0x700
  set_aux jli_base, 0x800
  kflag S_IE|S_E15
  set_aux aux_irq_hint, 40
1:
  unreachable
2:
  expect sp, STACK-21*4
  .set offset, 0
  .irp value, 0x100, 0x101, 0x102, 0x103, 0x104, 0x105, 0x106, 0x107, 0x108, 0x109, 0x10a, 0x10b, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700, 0x800
  on_stack offset, \value
  add r25, r25, 0x1000
  st r25, [sp, offset]
  .set offset, offset + 4
  .endr
  on_stack 76, 1b
  on_stack 80, S_IE|S_E15
  mov r0, 3f
  st r0, [sp, 76]
  mov r0, S_IE|S_E15|S_V
  st r0, [sp, 80]
  set_aux aux_irq_hint, 0
  rtie
3:
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
  expect r\n, 0x1100 + \n
  .endr
  expect r12, 0x10c
  expect blink, 0x1200
  expect_aux lp_end, 0x1300
  expect_aux lp_start, 0x1400
  expect lp_count, 0x1500
  expect_aux ei_base, 0x1600
  expect_aux ldi_base, 0x1700
  expect_aux jli_base, 0x1800
  expect_aux status32, S_IE|S_E15|S_V
  expect sp, STACK

# The size of other frames. blink is pushed once, and 16 pairs are all there are.
.macro frame_has control, words
  set_aux aux_irq_ctrl, \control
  set_aux aux_irq_hint, 40
  expect_word seen_sp, STACK-4*\words
  expect sp, STACK
.endm
  set_vector 40, note_stacks
  frame_has SAVE_BLINK, 3
  frame_has SAVE_LOOP|1, 7
  frame_has SAVE_BASES, 5
  frame_has SAVE_BLINK|15, 33
  frame_has SAVE_BLINK|16, 34
  frame_has 31, 34

# From user mode, the frame goes on the kernel's stack, or by choice on the user's.
.macro from_user control, kernel, user
  clri
  set_aux aux_irq_ctrl, \control
  set_aux aux_user_sp, USER_STACK
  set_aux aux_irq_hint, 40
  mov r0, 0x77
  set_status S_U|S_IE|S_E15
  expect sp, USER_STACK
  expect_word seen_sp, \kernel
  expect_word seen_aux_user_sp, \user
  expect_word seen_status32, S_IE|S_E15|S_L|S_Z
  expect_word seen_aux_irq_act, 1<<31|1<<9
  refused 0x070000, clri
  expect sp, STACK
  expect_aux aux_irq_act, 0
.endm
  from_user 1, STACK-16, USER_STACK
  expect_word STACK-16, 0x77
  from_user 1|ON_USER_STACK, STACK, USER_STACK-16
  expect_word USER_STACK-16, 0x77

# A nested interrupt stays on the kernel's stack, and only the last rtie swaps.
  set_aux aux_irq_ctrl, ON_USER_STACK
  set_vector 40, 1f
  set_vector 42, note_stacks
  set_aux aux_irq_hint, 40
  set_status S_U|S_IE|S_E15
  expect sp, USER_STACK
  refused 0x070000, clri
  b 2f
1:
  set_aux aux_irq_hint, 42
  expect_word seen_sp, STACK-8
  expect_word seen_aux_irq_act, 1<<31|1<<9|1<<2
  expect_aux aux_irq_act, 1<<31|1<<9
  expect sp, STACK
  rtie
2:

# A kernel starts a task by rtie from an interrupt that it only claims.
  set_aux aux_irq_ctrl, 0
  set_word STACK-8, 1f
  set_word STACK-4, S_U|S_C
  mov sp, STACK-8
  set_aux aux_irq_act, 1<<31|1<<15
  rtie
1:
  expect sp, USER_STACK
  expect_aux status32, S_C
  refused 0x070000, clri
  expect sp, STACK

# In an interrupt's handler, rtie first returns from an exception.
  set_vector 40, 1f
  set_aux aux_irq_hint, 40
  seti 0x1f
  b 2f
1:
  set_aux aux_irq_hint, 0
  refused 0x080000, swi
  expect_aux aux_irq_act, 1<<9
  expect sp, STACK-8
  rtie
2:

# A frame that cannot be pushed or popped is an exception, and changes nothing.
.macro bad_stack pointer, status, cause, address
  kflag 0
  mov sp, \pointer
  mov ilink, 0
  set_aux aux_irq_hint, 40
  catch 2f
  kflag S_IE|S_E15|\status
1:
  unreachable
2:
  expect_word seen_ecr, 1<<31|\cause
  expect_word seen_efa, \address
  expect_word seen_eret, 1b
  expect_aux aux_irq_act, 0
  expect sp, \pointer
  expect ilink, 0
.endm
  set_aux kstack_top, STACK-4
  set_aux kstack_base, STACK
  bad_stack STACK, S_SC, 0x060202, STACK-8
  bad_stack STACK-1, 0, 0x0d0000, STACK-9
  bad_stack RAM_END+4, 0, 0x011000, RAM_END
  expect_word RAM_END-4, 0
  mov sp, RAM_END-4
  set_aux aux_irq_act, 1
  raises 0x011000, rtie
  expect_aux aux_irq_act, 1
  expect sp, RAM_END-4
  exit 0

.macro append_cause
  lr r24, [icause]
  lsl8 r0, r0
  or r0, r0, r24
.endm

.balign 4
outer:
  append_cause
  set_aux aux_irq_hint, 42
  set_aux aux_irq_hint, 41
  append_cause
  rtie
inner:
  expect_aux aux_irq_act, 1<<9|1<<2
append:
  append_cause
  set_aux aux_irq_hint, 0
  rtie
timer0:
  set_aux control0, 0
  b append
timer1:
  set_aux control1, 0
  b append

note_stacks:
  .irp name, status32, aux_user_sp, aux_irq_act
  lr r24, [\name]
  st r24, [seen_\name]
  .endr
  st sp, [seen_sp]
  set_aux aux_irq_hint, 0
  rtie

.data
seen_aux_irq_act: .long 0
