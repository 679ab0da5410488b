# RV64's own instructions, some of which take encodings that mean others on RV32.
#
# RUN: %rv64 %bare %s -o %t
# RUN: xise-run --core e2 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,E2
# RUN: xise-run --core i5 %t | FileCheck %s --match-full-lines --check-prefixes=BOTH,I5

.include "measure.s"

function _start
.option norvc
# 3 x 1.
  begin
  addiw a0, s0, 1
  subw a0, a0, s0
  sraiw a0, a0, 1
  end words
# BOTH: words 3

# e2: 3 x 2. i5: 3 x 1.
  begin
  ld a0, 0(s0)
  lwu a1, 0(s0)
  sd a2, 8(s0)
  end memory
# E2: memory 6
# I5: memory 3

# e2: 2 + 1. i5: 1 + a stall + 1.
  begin
  ld a0, 0(s0)
  addw a1, s0, a0
  end ld-use
# BOTH: ld-use 3

# e2: 2. i5: 1.
  begin
  mulw a0, s0, s0
  end mulw
# E2: mulw 2
# I5: mulw 1

# e2: 2 + 1. i5: 1 + a stall + 1.
  begin
  mulw a0, s0, s0
  addiw a0, a0, 1
  end mulw-use
# BOTH: mulw-use 3

# 4 x 34.
  begin
  divw a0, s0, s0
  divuw a1, s0, s0
  remw a2, s0, s0
  remuw a3, s0, s0
  end divide
# BOTH: divide 136

.option rvc
# Not RV32's c.jal.
  begin
  c.addiw a0, 1
  end c.addiw
# BOTH: c.addiw 1

# e2: 2 + 1. i5: 1 + a stall + 1.
  begin
  c.ld a0, 0(s0)
  c.addiw a0, 1
  end c.ld-use
# BOTH: c.ld-use 3

  begin
  c.ldsp a0, 0(sp)
  c.subw a1, a0
  end c.ldsp-use
# BOTH: c.ldsp-use 3

# e2: 2 + 2. i5: 1 + a stall + 1.
  begin
  c.ld a0, 0(s0)
  c.sd a0, 8(s0)
  end c.sd-data
# E2: c.sd-data 4
# I5: c.sd-data 3

  begin
  c.ld a0, 0(s0)
  c.sdsp a0, 8(sp)
  end c.sdsp-data
# E2: c.sdsp-data 4
# I5: c.sdsp-data 3

# Words have 64 bits: W = 4, n = 256. 512 + 1 + 32.
  begin
  mmul s0, s0, s0, s0, 4
  end mmul-4
# BOTH: mmul-4 545

# W = 32, n = 2048. 4096 + 1 + 256.
  begin
  mmul s0, s0, s0, s0, 32
  end mmul-32
# BOTH: mmul-32 4353

# W = 1, n = 64. csrwi 1, the first step 2 + 6, 62 steps of 2, the last 3 + 2.
  begin
  csrwi mmulctl, 1
  .rept 64
  mmul s0, s0, s0, s0, 1
  .endr
  end mmul-partial
# BOTH: mmul-partial 138

  exit 0
