# The scheduling models have the latencies and issue cycles of docs/isa.md.
# The columns are issue cycles, latency and cycles per instruction.
# RUN: xise-llvm-mca -mtriple=riscv32 -mcpu=xise-i5 -all-views=0 -instruction-info %s \
# RUN:   | FileCheck %s --check-prefixes=CHECK,I5
# RUN: xise-llvm-mca -mtriple=riscv32 -mcpu=xise-e2 -mattr=+m,+xpresent,+xmword,+xcrf \
# RUN:   -all-views=0 -instruction-info %s \
# RUN:   | FileCheck %s --check-prefixes=CHECK,E2

add a0, a1, a2
# CHECK: 1 1 1.00 add
lw a0, 0(a1)
# E2-NEXT: 2 2 2.00 * lw
# I5-NEXT: 1 2 1.00 * lw
sw a0, 0(a1)
# E2-NEXT: 2 2 2.00 * sw
# I5-NEXT: 1 1 1.00 * sw
mul a0, a1, a2
# E2-NEXT: 2 2 2.00 mul
# I5-NEXT: 1 2 1.00 mul
div a0, a1, a2
# CHECK-NEXT: 34 34 34.00 div
mmul a0, a1, a2, a3, 1
# CHECK-NEXT: 73 1 73.00 * * mmul
mmul a0, a1, a2, a3, 8
# CHECK-NEXT: 577 1 577.00 * * mmul
mmul a0, a1, a2, a3, 32
# CHECK-NEXT: 2305 1 2305.00 * * mmul
mword a0
# CHECK-NEXT: 1 2 1.00 mword
shacc a0
# CHECK-NEXT: 1 1 1.00 shacc
enc64 a0, a1
# CHECK-NEXT: 1 1 1.00 enc64
crf.mul c0, c1
# CHECK-NEXT: 15 15 15.00 crf.mul
crf.addc c0, c1, c2
# CHECK-NEXT: 1 1 1.00 crf.addc
crf.ld c0, 0(a0)
# E2-NEXT: 2 2 2.00 * crf.ld
# I5-NEXT: 1 2 1.00 * crf.ld
crf.st c0, 0(a0)
# E2-NEXT: 2 2 2.00 * crf.st
# I5-NEXT: 1 1 1.00 * crf.st

# RUN: echo 'mmul a0, a1, a2, a3, 4' | xise-llvm-mca -mtriple=riscv64 -mcpu=xise-i5 \
# RUN:   -mattr=-32bit,+64bit,-xcrf,-xmalu,-xmword,-xpresent -instruction-info | FileCheck %s --check-prefix=RV64
# RV64: 545 1 545.00 * * mmul
