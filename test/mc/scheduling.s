# The scheduling models have the latencies and issue cycles of docs/isa.md.
# The columns are issue cycles, latency and cycles per instruction.
# RUN: xise-llvm-mca -mtriple=riscv32 -mcpu=xise-i5 -all-views=0 -instruction-info %s \
# RUN:   | FileCheck %s --check-prefixes=CHECK,I5
# RUN: xise-llvm-mca -mtriple=riscv32 -mcpu=xise-e2 -mattr=+m -all-views=0 -instruction-info %s \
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
