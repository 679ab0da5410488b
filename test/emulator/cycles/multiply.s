# The rows for multiplication and division.
#
# RUN: %rv32i %bare %s -o %t
# RUN: xise-run --core e2 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,E2
# RUN: xise-run --core i5 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,I5
# RUN: %rv64 %bare %s -o %t
# RUN: xise-run --core e2 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,E2
# RUN: xise-run --core i5 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,I5

.include "measure.s"
.option norvc

function _start
# e2: 4 x 2. i5: 4 x 1.
  begin
  mul a0, s0, s0
  mulh a1, s0, s0
  mulhu a2, s0, s0
  mulhsu a3, s0, s0
  end multiply
# E2: multiply 8
# I5: multiply 4

# e2: 2 + 1. i5: 1 + a stall + 1.
  begin
  mul a0, s0, s0
  addi a0, a0, 1
  end multiply-use
# BOTH: multiply-use 3

# e2: 2 + 1 + 1. i5: 3 x 1.
  begin
  mul a0, s0, s0
  nop
  addi a0, a0, 1
  end multiply-hidden
# E2: multiply-hidden 4
# I5: multiply-hidden 3

# e2: 3 x 2. i5: 1 + 2 x (a stall + 1).
  begin
  lw a0, 0(s0)
  mul a0, s0, a0
  mulhu a0, a0, s0
  end chain
# E2: chain 6
# I5: chain 5

# e2: 2 + 1. i5: 1 + a stall + 1.
  begin
  mul t6, s0, s0
  add s2, s0, t6
  end upper-registers
# BOTH: upper-registers 3

# e2: 2 + 1. i5: 1 + 1.
  begin
  mul zero, s0, s0
  li a0, 1
  end multiply-x0
# E2: multiply-x0 3
# I5: multiply-x0 2

# 4 x 34.
  begin
  div a0, s0, s0
  divu a1, s0, s0
  rem a2, s0, s0
  remu a3, s0, s0
  end divide
# BOTH: divide 136

# The operands do not matter.
  begin
  div a0, s0, zero
  end divide-by-zero
# BOTH: divide-by-zero 34

# The result is ready when the division ends: 34 + 1.
  begin
  div a0, s0, s0
  addi a0, a0, 1
  end divide-use
# BOTH: divide-use 35

# e2: 2 + 34. i5: 1 + a stall + 34.
  begin
  lw a0, 0(s0)
  rem a1, s0, a0
  end load-divide
# BOTH: load-divide 36

  exit 0
