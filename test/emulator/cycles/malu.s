# The MALU's queue, counted by hand. With POLY of degree 83, a group takes 1 + 3 + 7 cycles, one
# more for each operation, and one more if any has a D. Cycle 0 is that of the first instruction.
#
# RUN: %rv32i -march=rv32im_xmalu %bare %s -o %t
# DEFINE: %{check} = FileCheck %s --match-full-lines --check-prefixes
# RUN: xise-run %t | %{check} ALL,FOUR
# RUN: xise-run --core e2 %t | %{check} ALL,FOUR
# RUN: xise-run --malu-slices 3 %t | %{check} ALL,THREE
# RUN: xise-run --malu-slices 2 %t | %{check} ALL,TWO

.include "measure.s"

.macro degree n
  malu.wr m31, zero, 0
  li a0, 1 << (\n % 32)
  malu.wr m31, a0, \n / 32
  malu.poly m31
.endm

.macro square r, a
  malu \r, \a, \a, m0, m0
.endm

# Keeps the unit busy from cycle 1 to 13, so that what follows is queued by then.
.macro begin_busy
  begin
  square m30, m30
.endm

function _start
  degree 83

# It joins in cycle 0, and runs from 1 to 13. Reading the cycle count waits for that.
  begin_busy
  end one
# ALL: one 13

  begin
  malu m1, m2, m3, m4, m5
  end with-d
# ALL: with-d 14

# The core goes on beside it.
  begin_busy
  .rept 15
  nop
  .endr
  end beside
# ALL: beside 16

# Each of the other instructions waits until 13, and takes a cycle.
  .irp text, "malu.wr m1, a0, 1", "malu.rd a0, m1, 1", "malu.poly m31", "malu.rdpoly m1", "malu.mv m1, m2"
  begin_busy
  \text
  nop
  end waits
  .endr
# ALL-COUNT-5: waits 15

# The second joins too late for the first one's group.
  begin_busy
  square m1, m2
  end late
# ALL: late 25

# 13, and then groups of 4; 3 and 1; or 2 and 2.
  begin_busy
  square m1, m5
  square m2, m5
  square m3, m5
  square m4, m5
  end four
# FOUR:  four 28
# THREE: four 39
# TWO:   four 39

# One D makes the whole group longer: 13 + 14.
  begin_busy
  square m1, m5
  malu m2, m5, m5, m0, m6
  end one-d
# ALL: one-d 27

# Reading a result, in any field, needs the next group: 13 + 12 + 12.
  .irp sources, "m1, m0, m0, m0", "m0, m1, m0, m0", "m0, m0, m1, m0"
  begin_busy
  square m1, m5
  malu m2, \sources
  end reads
  .endr
# ALL-COUNT-3: reads 37
  begin_busy
  square m1, m5
  malu m2, m0, m0, m0, m1
  end reads-as-d
# ALL: reads-as-d 38

  begin_busy
  square m1, m5
  square m1, m6
  end overwrites-result
# ALL: overwrites-result 37

# A source within the group may be overwritten: 13 + 13.
  begin_busy
  square m1, m5
  square m5, m6
  end overwrites-source
# ALL: overwrites-source 26

# m0 makes no dependence.
  begin_busy
  square m0, m5
  square m0, m0
  end zero
# ALL: zero 26

# The third passes the second, and the fourth goes with that: 13 + 13 + 13.
  begin_busy
  square m1, m5
  malu m2, m1, m6, m0, m0
  square m3, m7
  square m4, m3
  end passes
# ALL: passes 39

# Not if it overwrites a source of the second, which is left in the queue: 13 + 12 + 13 + 12.
  begin_busy
  square m1, m5
  malu m2, m1, m6, m0, m0
  square m6, m7
  square m4, m6
  end held-by-source
# ALL: held-by-source 50

# Nor if it reads that one's result: 13 + 12 + 12 + 12.
  begin_busy
  square m1, m5
  square m2, m1
  square m3, m2
  end held-by-result
# ALL: held-by-result 49

# Six can wait, in cycles 1 to 6, so the nops run from 7.
  begin_busy
  .rept 6
  square m1, m1
  .endr
  .rept 100
  nop
  .endr
  end six
# ALL: six 107

# A seventh waits until the first is taken in cycle 13.
  begin_busy
  .rept 7
  square m1, m1
  .endr
  .rept 100
  nop
  .endr
  end seven
# ALL: seven 114

# 84 needs two slices, and still 7 cycles. 85 needs 8: 14 + 14, or 14 + 13 + 13.
  degree 84
  begin_busy
  end degree-84
# ALL: degree-84 13
  degree 85
  begin_busy
  square m1, m5
  square m2, m5
  end degree-85
# FOUR:  degree-85 28
# THREE: degree-85 40
# TWO:   degree-85 40

  degree 2
  begin_busy
  end degree-2
# ALL: degree-2 7

  exit 0
