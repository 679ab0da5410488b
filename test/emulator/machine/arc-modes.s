# status32, the registers at reset, and what user mode may do.
# RUN: %arc_gcc %firmware_flags %s -o %t
# RUN: xise-run --machine --timeout 120 %t

.include "arc.s"
.set ILLEGAL, 0x020000
.set PRIVILEGE, 0x070000
.set FLAGS, S_Z | S_N | S_C | S_V

# Reset.
  .irp name, status32, aux_irq_ctrl, aux_irq_act, aux_irq_hint, icause, control0, control1, ecr
  expect_aux \name, 0
  .endr
  expect_aux int_vector_base, VECTORS
  expect_aux limit0, 0xffffff
  expect_aux limit1, 0xffffff

# What start-up code asks: ARCv2 EM, with both timers and the RTC, 48 interrupts of 16 priorities
# and no FIRQ, and neither caches nor an MPU.
  expect_aux identity, 0x44
  expect_aux timer_build, 0x704
  expect_aux irq_build, 15<<24|46<<16|48<<8|1
  expect_aux vecbase_ac_build, VECTORS|0x10
  expect_aux isa_config, 0x12447402
  .irp number, d_cache_build, i_cache_build, mpu_build, 0x60, 0xc0, 0xff, 0xf60, 0xfff
  expect_aux \number, 0
  .endr
  .irp number, 0xb, 0x5f, 0x80, 0xbf, 0x417, 0xf5f, 0x1000, -1
  refused ILLEGAL, lr r0, [\number]
  refused ILLEGAL, sr r0, [\number]
  .endr
  .irp name, status32, pc, identity, timer_build, mpu_build, icause, irq_pending, aux_rtc_low
  refused ILLEGAL, sr r0, [\name]
  .endr

# The bits that each register has.
.macro has_bits name, bits
  lr r1, [\name]
  set_aux \name, -1
  mov r0, 0
  aex r0, [\name]
  expect r0, \bits
  sr r1, [\name]
.endm
  has_bits aux_user_sp, -1
  has_bits aux_irq_ctrl, 0x2e1f
  has_bits aux_irq_act, 0x8000ffff
  has_bits int_vector_base, 0xfffffc00
  has_bits eret, -2
  has_bits erbta, -2
  has_bits erstatus, 0x8018fffe
  has_bits efa, -1
  has_bits limit1, -1

# flag leaves IE and AE alone, and kflag does not. Neither sets U, DE, L or ES.
  flag ~S_H
  expect_aux status32, FLAGS|S_E15|S_DZ|S_SC|S_AD|S_US
  kflag ~S_H
  expect_aux status32, FLAGS|S_E15|S_DZ|S_SC|S_AD|S_US|S_IE|S_AE
  flag 0
  expect_aux status32, S_IE|S_AE
  kflag.eq 0
  expect_aux status32, S_IE|S_AE
  kflag.ne 0
  expect_aux status32, 0

# seti sets E if bit 4 or 5 is set, and IE unless it restores what clri gave.
  seti 0x13
  expect_aux status32, S_IE|3<<1
  clri r0
  expect r0, 0x33
  expect_aux status32, 3<<1
  clri r1
  expect r1, 0x23
  seti 7
  expect_aux status32, S_IE|3<<1
  seti 0x29
  expect_aux status32, 9<<1
  seti r0
  expect_aux status32, S_IE|3<<1
  clri
  seti
  seti r1
  expect_aux status32, 3<<1

# User mode has its own stack, and sees and sets only the flags.
  set_aux aux_user_sp, USER_STACK
  set_status S_U|S_C|S_US|S_AD|5<<1
  expect sp, USER_STACK
  expect_aux status32, S_C
  flag -1
  expect_aux status32, FLAGS
  flag S_N
  sub sp, sp, 8
  .irp name, identity, lp_start, lp_end, pc, jli_base, aux_rtc_ctrl, aux_rtc_low, aux_rtc_high
  lr r0, [\name]
  .endr
  sr r0, [jli_base]
  refused PRIVILEGE, clri
  expect_word seen_erstatus, S_U|S_N|S_US|S_AD|5<<1
  expect_word seen_status32, S_AE|S_L|S_Z|S_N|S_US|S_AD|5<<1
  expect_word seen_sp, STACK
  expect_word seen_aux_user_sp, USER_STACK-8

.macro privileged instruction:vararg
  set_status S_U
  refused PRIVILEGE, \instruction
.endm
  mov r0, 0x1234
  mov ilink, 0x5678
  privileged clri r0
  privileged seti
  privileged kflag 0
  privileged sleep
  privileged rtie
  privileged brk
  privileged brk_s
  privileged mov r0, ilink
  privileged mov ilink, r0
  privileged st ilink, [sp]
  privileged mpydu sp, r0, r0
  privileged sr r0, [aux_rtc_ctrl]
  .irp name, aux_user_sp, aux_irq_ctrl, count0, control1, int_vector_base, aux_irq_act, eret, ecr
  privileged lr r0, [\name]
  privileged sr r0, [\name]
  privileged aex r0, [\name]
  .endr
  privileged lr r0, [timer_build]
  expect r0, 0x1234
  expect ilink, 0x5678
  expect_aux int_vector_base, VECTORS

# The same code is legal or not by the mode in which it runs.
  bl 2f
  set_status S_U
  catch 1f
  bl 2f
  unreachable
1:
  expect_word seen_ecr, PRIVILEGE
  bl 2f
  exit 0
.balign 4
2:
  clri
  j [blink]
