# The rows of the e2 and i5 models that the base instructions reach, in their 32-bit forms.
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
  begin
  nop
  end nop
# BOTH: nop 1

# Anything without a row takes 1, and its result is ready for the next: 8 x 1.
  begin
  lui a0, 1
  auipc a1, 0
  addi a0, a0, 1
  add a1, a1, a0
  slli a1, a1, 3
  sltu a2, a1, a0
  sra a2, a2, a0
  fence
  end plain
# BOTH: plain 8

# e2: 2. i5: 1.
  begin
  lw a0, 0(s0)
  end load
# E2: load 2
# I5: load 1

# e2: 4 x 2. i5: 4 x 1.
  begin
  lb a0, 0(s0)
  lbu a1, 0(s0)
  lh a2, 0(s0)
  lhu a3, 0(s0)
  end narrow-loads
# E2: narrow-loads 8
# I5: narrow-loads 4

# e2: 3 x 2. i5: 3 x 1.
  begin
  sw a0, 8(s0)
  sh a0, 8(s0)
  sb a0, 8(s0)
  end stores
# E2: stores 6
# I5: stores 3

# As if aligned. e2: 2 + 2. i5: 1 + 1.
  begin
  lw a0, 9(s0)
  sw a1, 9(s0)
  end unaligned
# E2: unaligned 4
# I5: unaligned 2

# 6 x 1.
  begin
  bne s0, s0, 1f
  beq s0, zero, 1f
  blt s0, s0, 1f
  bge zero, s0, 1f
  bltu s0, zero, 1f
  bgeu zero, s0, 1f
1:
  end not-taken
# BOTH: not-taken 6

# The nop is skipped. e2: 2. i5: 3.
  begin
  beq s0, s0, 1f
  nop
1:
  end taken
# E2: taken 2
# I5: taken 3

# A branch is taken even if it skips nothing. e2: 2. i5: 3.
  begin
  bltu zero, s0, 1f
1:
  end taken-to-next
# E2: taken-to-next 2
# I5: taken-to-next 3

# e2: 2. i5: 3.
  begin
  jal zero, 1f
  nop
1:
  end jal
# E2: jal 2
# I5: jal 3

# jal, then a jalr that needs its ra at once, then jal. e2: 3 x 2. i5: 3 x 3.
  begin
  jal ra, 1f
  jal zero, 2f
1:
  jalr zero, 0(ra)
2:
  end call
# E2: call 6
# I5: call 9

# li, 10 addi, 9 taken branches and one not taken. e2: 1 + 10 + 18 + 1. i5: 1 + 10 + 27 + 1.
  begin
  li a0, 10
1:
  addi a0, a0, -1
  bnez a0, 1b
  end loop
# E2: loop 30
# I5: loop 39

# A control register is read, or written, in 1 and is ready at once: 4 x 1.
  begin
  csrr a0, mmulctl
  csrw mmulctl, a0
  csrrci a1, mmulctl, 1
  addi a1, a1, 1
  end csr
# BOTH: csr 4

# li and ecall. The host's work takes no cycles.
  begin
  syscall GETPID
  end ecall
# BOTH: ecall 2

  exit 0
