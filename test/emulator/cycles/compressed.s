# A compressed instruction costs what its 32-bit form costs, and has the same sources.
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

function _start
# 13 x 1.
  begin
  c.li a0, 1
  c.lui a1, 1
  c.addi a0, 1
  c.mv a2, a0
  c.add a2, a1
  c.sub a2, a0
  c.xor a2, a0
  c.slli a2, 1
  c.srli a2, 1
  c.andi a2, 1
  c.addi4spn a3, sp, 4
  c.addi16sp sp, 16
  c.nop
  end plain
# BOTH: plain 13

# e2: 2 x 2. i5: 2 x 1.
  begin
  c.lw a0, 0(s0)
  c.lwsp a1, 0(sp)
  end loads
# E2: loads 4
# I5: loads 2

  begin
  c.sw a0, 8(s0)
  c.swsp a1, 0(sp)
  end stores
# E2: stores 4
# I5: stores 2

  begin
  c.beqz s0, 1f
1:
  end not-taken
# BOTH: not-taken 1

# e2: 2. i5: 3.
  begin
  c.bnez s0, 1f
  c.nop
1:
  end taken
# E2: taken 2
# I5: taken 3

  begin
  c.j 1f
  c.nop
1:
  end c.j
# E2: c.j 2
# I5: c.j 3

# la, then c.jalr, c.jr and c.j. e2: 2 + 3 x 2. i5: 2 + 3 x 3.
  begin
  la a0, 1f
  c.jalr a0
  c.j 2f
1:
  c.jr ra
2:
  end c.jalr
# E2: c.jalr 8
# I5: c.jalr 11

# Each needs the loaded value. e2: 2 + 1. i5: 1 + a stall + 1.
  begin
  c.lw a0, 0(s0)
  c.addi a0, 1
  end c.addi
# BOTH: c.addi 3

  begin
  c.lw a0, 0(s0)
  c.slli a0, 1
  end c.slli
# BOTH: c.slli 3

  begin
  c.lw a0, 0(s0)
  c.srai a0, 1
  end c.srai
# BOTH: c.srai 3

  begin
  c.lw a0, 0(s0)
  c.andi a0, 1
  end c.andi
# BOTH: c.andi 3

  begin
  c.lw a0, 0(s0)
  c.mv a1, a0
  end c.mv
# BOTH: c.mv 3

  begin
  c.lw a0, 0(s0)
  c.add a0, a1
  end c.add-rd
# BOTH: c.add-rd 3

  begin
  c.lw a0, 0(s0)
  c.add a1, a0
  end c.add-rs2
# BOTH: c.add-rs2 3

  begin
  c.lw a0, 0(s0)
  c.or a0, a1
  end c.or-rd
# BOTH: c.or-rd 3

  begin
  c.lw a0, 0(s0)
  c.or a1, a0
  end c.or-rs2
# BOTH: c.or-rs2 3

  begin
  c.lw a0, 0(s0)
  c.beqz a0, 1f
1:
  end c.beqz
# BOTH: c.beqz 3

  begin
  c.lwsp t1, 0(sp)
  c.addi t1, 1
  end c.lwsp
# BOTH: c.lwsp 3

  begin
  lw sp, 0(s0)
  c.addi4spn a0, sp, 4
  end c.addi4spn
# BOTH: c.addi4spn 3

  begin
  lw sp, 0(s0)
  c.addi16sp sp, 16
  end c.addi16sp
# BOTH: c.addi16sp 3

# e2: 2 + 2. i5: 1 + a stall + 1.
  begin
  c.lw a0, 0(s0)
  c.lw a1, 0(a0)
  end c.lw-address
# E2: c.lw-address 4
# I5: c.lw-address 3

  begin
  c.lw a0, 0(s0)
  c.sw a1, 8(a0)
  end c.sw-address
# E2: c.sw-address 4
# I5: c.sw-address 3

  begin
  c.lw a0, 0(s0)
  c.sw a0, 8(s0)
  end c.sw-data
# E2: c.sw-data 4
# I5: c.sw-data 3

  begin
  lw sp, 0(s0)
  c.lwsp a0, 0(sp)
  end c.lwsp-address
# E2: c.lwsp-address 4
# I5: c.lwsp-address 3

  begin
  lw sp, 0(s0)
  c.swsp a0, 8(sp)
  end c.swsp-address
# E2: c.swsp-address 4
# I5: c.swsp-address 3

  begin
  c.lw a0, 0(s0)
  c.swsp a0, 0(sp)
  end c.swsp-data
# E2: c.swsp-data 4
# I5: c.swsp-data 3

# e2: 2 + 2 + 2 + 2. i5: 2 + 1 + 1 + a stall + 3.
  begin
  la a0, 1f
  c.sw a0, 8(s0)
  c.lw a0, 8(s0)
  c.jr a0
1:
  end c.jr-target
# BOTH: c.jr-target 8

  begin
  la a0, 1f
  c.sw a0, 8(s0)
  c.lw a0, 8(s0)
  c.jalr a0
1:
  end c.jalr-target
# BOTH: c.jalr-target 8

# These only write the register, so they do not wait. e2: 2 + 1. i5: 1 + 1.
  begin
  c.lw a0, 0(s0)
  c.li a0, 10
  end c.li-rd
# E2: c.li-rd 3
# I5: c.li-rd 2

  begin
  c.lw a0, 0(s0)
  c.lui a0, 10
  end c.lui-rd
# E2: c.lui-rd 3
# I5: c.lui-rd 2

  begin
  c.lw a0, 0(s0)
  c.mv a0, a1
  end c.mv-rd
# E2: c.mv-rd 3
# I5: c.mv-rd 2

  exit 0
