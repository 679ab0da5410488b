# The mmul rows on RV32, where n = 32 W.
#
# RUN: %rv32e %bare_e %s -o %t
# RUN: xise-run --core e2 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,E2
# RUN: xise-run --core i5 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,I5
# RUN: %rv32i %bare %s -o %t
# RUN: xise-run --core e2 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,E2
# RUN: xise-run --core i5 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,I5

.include "measure.s"

function _start
# A whole product takes 2n + 1 + 8W: 64 + 1 + 8.
  begin
  mmul s0, s0, s0, s0, 1
  end whole-1
# BOTH: whole-1 73

# 512 + 1 + 64.
  begin
  mmul s0, s0, s0, s0, 8
  end whole-8
# BOTH: whole-8 577

# 2048 + 1 + 256.
  begin
  mmul s0, s0, s0, s0, 32
  end whole-32
# BOTH: whole-32 2305

# All four registers are sources. e2: 2 + 73. i5: 1 + a stall + 73.
  begin
  lw a0, 0(s0)
  mmul a0, s0, s0, s0, 1
  end wait-result
# BOTH: wait-result 75

  begin
  lw a0, 0(s0)
  mmul s0, a0, s0, s0, 1
  end wait-a
# BOTH: wait-a 75

  begin
  lw a0, 0(s0)
  mmul s0, s0, a0, s0, 1
  end wait-b
# BOTH: wait-b 75

  begin
  lw a0, 0(s0)
  mmul s0, s0, s0, a0, 1
  end wait-n
# BOTH: wait-n 75

# e2: 2 + 73. i5: 1 + 73.
  begin
  lw a0, 0(s0)
  mmul s0, s0, s0, s0, 1
  end no-wait
# E2: no-wait 75
# I5: no-wait 74

  csrwi mmulctl, 1
# With W = 8, n = 256: 2 + 6W.
  begin
  mmul s0, s0, s0, s0, 8
  end first-step
# BOTH: first-step 50

  begin
  mmul s0, s0, s0, s0, 8
  end second-step
# BOTH: second-step 2

# 253 x 2.
  begin
  .rept 253
  mmul s0, s0, s0, s0, 8
  .endr
  end steps-3-to-255
# BOTH: steps-3-to-255 506

# 3 + 2W, for the W that the first step latched.
  begin
  mmul s0, s0, s0, s0, 1
  end last-step
# BOTH: last-step 19

  begin
  mmul s0, s0, s0, s0, 8
  end step-when-done
# BOTH: step-when-done 2

# With W = 1, n = 32: csrwi 1, the first step 2 + 6, 30 steps of 2, the last 3 + 2.
  begin
  csrwi mmulctl, 1
  .rept 32
  mmul s0, s0, s0, s0, 1
  .endr
  end partial-1
# BOTH: partial-1 74

# With W = 2: csrwi 1, a first step 14, a step 2, csrci 1, a first step again 14.
  begin
  csrwi mmulctl, 1
  mmul s0, s0, s0, s0, 2
  mmul s0, s0, s0, s0, 2
  csrci mmulctl, 4
  mmul s0, s0, s0, s0, 2
  end abandoned
# BOTH: abandoned 32

  exit 0
