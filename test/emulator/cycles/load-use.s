# On i5 a loaded value is ready two cycles after the load starts. On e2 the load takes both.
#
# RUN: %rv32e %bare_e %s -o %t
# RUN: xise-run --core e2 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,E2
# RUN: xise-run --core i5 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,I5
# RUN: %rv32i %bare %s -o %t
# RUN: xise-run --core e2 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,E2
# RUN: xise-run --core i5 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,I5
# RUN: %rv64 %bare %s -o %t
# RUN: xise-run --core e2 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,E2
# RUN: xise-run --core i5 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,I5

.include "measure.s"
.option norvc

function _start
# The next instruction needs the value. e2: 2 + 1. i5: 1 + a stall + 1.
  begin
  lw a0, 0(s0)
  add a1, a0, a2
  end rs1
# BOTH: rs1 3

  begin
  lw a0, 0(s0)
  add a1, a2, a0
  end rs2
# BOTH: rs2 3

  begin
  lw a0, 0(s0)
  add a1, a0, a0
  end both-sources
# BOTH: both-sources 3

  begin
  lw a0, 0(s0)
  xori a1, a0, 1
  end immediate
# BOTH: immediate 3

  begin
  lw a0, 0(s0)
  beq a0, zero, 1f
1:
  end branch-rs1
# BOTH: branch-rs1 3

  begin
  lw a0, 0(s0)
  beq zero, a0, 1f
1:
  end branch-rs2
# BOTH: branch-rs2 3

  begin
  lw a0, 4(s0)
  csrw mmulctl, a0
  end csr-source
# BOTH: csr-source 3

  begin
  lw a0, 4(s0)
  csrs mmulctl, a0
  end csr-mask
# BOTH: csr-mask 3

# e2: 2 + 2. i5: 1 + a stall + 1.
  begin
  lw a0, 0(s0)
  sw a0, 8(s0)
  end store-data
# E2: store-data 4
# I5: store-data 3

  begin
  lw a0, 0(s0)
  sw zero, 8(a0)
  end store-address
# E2: store-address 4
# I5: store-address 3

# e2: 3 x 2. i5: 1 + 2 x (a stall + 1).
  begin
  lw a0, 0(s0)
  lw a0, 0(a0)
  lw a0, 0(a0)
  end pointer-chase
# E2: pointer-chase 6
# I5: pointer-chase 5

# e2: 2 + 2. i5: 1 + a stall + 3.
  begin
  lw a0, 0(s0)
  bnez a0, 1f
1:
  end taken-branch
# E2: taken-branch 4
# I5: taken-branch 5

# la is two instructions. e2: 2 + 2 + 2 + 2. i5: 2 + 1 + 1 + a stall + 3.
  begin
  la a0, 1f
  sw a0, 8(s0)
  lw a0, 8(s0)
  jr a0
1:
  end jump-target
# BOTH: jump-target 8

# One instruction between them hides the wait. e2: 2 + 1 + 1. i5: 3 x 1.
  begin
  lw a0, 0(s0)
  addi a2, a2, 1
  add a1, a0, a0
  end hidden
# E2: hidden 4
# I5: hidden 3

# e2: 2 + 2 + 1 + 1. i5: 4 x 1.
  begin
  lw a0, 0(s0)
  lw a1, 0(s0)
  addi a0, a0, 1
  addi a1, a1, 1
  end interleaved
# E2: interleaved 6
# I5: interleaved 4

# Nothing waits in the rest. e2: 2 + 1. i5: 1 + 1.
  begin
  lw a0, 0(s0)
  add a0, a1, a2
  end overwritten
# E2: overwritten 3
# I5: overwritten 2

# x0 is always ready.
  begin
  lw zero, 0(s0)
  add a1, zero, zero
  end x0
# E2: x0 3
# I5: x0 2

# a0 is x10, and 10 sits where a register's number would.
  begin
  lw a0, 0(s0)
  addi a1, a2, 10
  end immediate-like-rs2
# E2: immediate-like-rs2 3
# I5: immediate-like-rs2 2

  begin
  lw a0, 0(s0)
  lui a1, 10 << 3
  end immediate-like-rs1
# E2: immediate-like-rs1 3
# I5: immediate-like-rs1 2

  begin
  lw a0, 0(s0)
  csrci mmulctl, 10
  end csr-immediate
# E2: csr-immediate 3
# I5: csr-immediate 2

# QEMU ends a block at the end of a page; the wait goes on. e2: 2 + 2 + 1. i5: 3 + 1 + a stall + 1.
  begin
  j 1f
  .balign 4096
  .skip 4092
1:
  lw a0, 0(s0)
  addi a0, a0, 1
  end across-blocks
# E2: across-blocks 5
# I5: across-blocks 6

  exit 0
