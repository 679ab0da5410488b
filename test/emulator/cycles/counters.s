# The counters start at zero and do not include the instruction that reads them.
#
# RUN: %rv32i %bare %s -o %t
# RUN: xise-run --core e2 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,E2
# RUN: xise-run --core i5 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,I5

.include "measure.s"

function _start
  csrr s2, cycle
  lw a0, 0(sp)
  div a0, a0, a0
  csrr s3, instret
  csrr s4, cycle
  csrr s5, time
  csrr s6, cycleh

  mv a0, s2
  print first-cycle
# BOTH: first-cycle 0
  mv a0, s3
  print instret
# BOTH: instret 3

# e2: 1 + 2 + 34 + 1. i5: 1 + 1 + a stall + 34 + 1. `time` counts cycles too.
  mv a0, s4
  print cycle
# BOTH: cycle 38
  mv a0, s5
  print time
# BOTH: time 39
  mv a0, s6
  print cycleh
# BOTH: cycleh 0

# Pass 2^32 cycles. A turn is 100 x 34 + 1 and a taken branch, and the last branch is not taken.
# With li (2) and the first read (1): 1,270,000 x 3403 - 1 + 3 on e2, and x 3404 - 2 + 3 on i5.
# That is 2^32 + 26,842,706 and 2^32 + 28,112,705.
  csrr s2, cycle
  li a0, 1270000
1:
  .rept 100
  div zero, zero, zero
  .endr
  addi a0, a0, -1
  bnez a0, 1b
  csrr s3, cycle
  csrr s4, cycleh
  csrr s5, timeh
  csrr s6, instreth

  sub a0, s3, s2
  print low
# E2: low 26842706
# I5: low 28112705
  mv a0, s4
  print cycleh
# BOTH: cycleh 1
  mv a0, s5
  print timeh
# BOTH: timeh 1
  mv a0, s6
  print instreth
# BOTH: instreth 0
  exit 0
