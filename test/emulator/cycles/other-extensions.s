# The standard extensions for which the model has no rows of their own, and c.jal on RV32.
#
# RUN: %rv32i -march=rv32imafdcv_zbb_zbc %bare %s -o %t
# RUN: xise-run --core e2 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,E2
# RUN: xise-run --core i5 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,I5

.include "measure.s"

function _start
# e2: 2. i5: 3.
  begin
  c.jal 1f
1:
  end c.jal
# E2: c.jal 2
# I5: c.jal 3

# Even a carry-less product is "anything else": 3 x 1.
  begin
  clz a0, s0
  clmul a0, a0, s0
  andn a0, s0, a0
  end bits
# BOTH: bits 3

# LR and AMO count as loads. e2: 2 + 1. i5: 1 + a stall + 1.
  begin
  lr.w a0, (s0)
  addi a0, a0, 1
  end lr
# BOTH: lr 3

  begin
  amoadd.w a0, zero, (s0)
  addi a0, a0, 1
  end amo
# BOTH: amo 3

# SC counts as a store. e2: 2 + 1. i5: 1 + 1.
  begin
  sc.w a0, s0, (s0)
  addi a0, a0, 1
  end sc
# E2: sc 3
# I5: sc 2

# Each operation takes 1: 5 x 1.
  begin
  fcvt.s.w fa0, s0
  fmul.s fa0, fa0, fa0
  fdiv.s fa0, fa0, fa0
  fsqrt.s fa0, fa0
  feq.s a0, fa0, fa0
  end float
# BOTH: float 5

.option norvc
# Each needs the loaded value. e2: 2 + 1. i5: 1 + a stall + 1.
  begin
  flw fa0, 0(s0)
  fadd.s fa1, fa2, fa0
  end fadd
# BOTH: fadd 3

  begin
  fld fa0, 0(s0)
  fmadd.d fa1, fa2, fa3, fa0
  end fmadd
# BOTH: fmadd 3

  begin
  flw fa0, 0(s0)
  fmv.x.w a1, fa0
  end to-integer
# BOTH: to-integer 3

  begin
  lw a0, 0(s0)
  fmv.w.x fa1, a0
  end from-integer
# BOTH: from-integer 3

# e2: 2 + 1. i5: 1 + 1.
  begin
  flw fa0, 0(s0)
  addi a0, a0, 1
  end fa0-is-not-a0
# E2: fa0-is-not-a0 3
# I5: fa0-is-not-a0 2

# e2: 2 + 2. i5: 1 + a stall + 1.
  begin
  flw fa0, 0(s0)
  fsw fa0, 8(s0)
  end fsw
# E2: fsw 4
# I5: fsw 3

.option rvc
  begin
  c.flw fa0, 0(s0)
  c.fsw fa0, 8(s0)
  end c.fsw
# E2: c.fsw 4
# I5: c.fsw 3

  begin
  c.fld fa0, 0(s0)
  c.fsd fa0, 8(s0)
  end c.fsd
# E2: c.fsd 4
# I5: c.fsd 3

  begin
  c.flwsp ft0, 0(sp)
  c.fswsp ft0, 8(sp)
  end c.fswsp
# E2: c.fswsp 4
# I5: c.fswsp 3

  begin
  c.fldsp ft0, 0(sp)
  c.fsdsp ft0, 8(sp)
  end c.fsdsp
# E2: c.fsdsp 4
# I5: c.fsdsp 3

# One load, one store and two others, whatever their length. e2: 2 x 2 + 2. i5: 4 x 1.
  begin
  vsetivli zero, 4, e32, m1, ta, ma
  vle32.v v1, (s0)
  vadd.vv v1, v1, v1
  vse32.v v1, (sp)
  end vector
# E2: vector 6
# I5: vector 4

# e2: 2 + 1. i5: 1 + a stall + 1.
  begin
  lw a0, 0(s0)
  vadd.vx v1, v1, a0
  end vector-scalar
# BOTH: vector-scalar 3

  exit 0
