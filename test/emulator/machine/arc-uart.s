# The UART's interrupts: for a byte that has come, which ends a sleep, and for an empty transmitter.
# RUN: %arc_gcc %firmware_flags %s -o %t
# RUN: (sleep 0.2; echo hello) | xise-run --machine --timeout 120 %t | FileCheck %s
# CHECK: {{^HELLO$}}

.include "arc.s"
.set IER, UART + 1
.set IIR, UART + 2

# The interrupt comes right after the store that enables it.
  set_vector 24, on_empty
  seti
  mov r0, 2
  stb r0, [IER]
1:
  expect r10, 1b

  clri
  set_vector 24, on_byte
  mov r0, 1
  stb r0, [IER]
1:
  sleep 0x10
  b 1b

.balign 4
on_empty:
  mov r10, ilink
  expect_aux icause, 24
  ldb r0, [IIR]
  expect r0, 2
  set_aux irq_select, 24
  expect_aux irq_pending, 0
  rtie

on_byte:
  ldb r0, [UART]
  breq r0, 10, 1f
  bclr r0, r0, 5
  stb r0, [UART]
  rtie
1:
  stb r0, [UART]
  exit 0
