# RUN: not xise-llvm-mc -triple=riscv32 -mattr=+e,+xmmul %s 2>&1 \
# RUN:   | FileCheck %s --implicit-check-not=error:

# CHECK: :[[@LINE+1]]:22: error: immediate must be an integer in the range [1, 32]
mmul a0, a1, a2, a3, 0
# CHECK: :[[@LINE+1]]:22: error: immediate must be an integer in the range [1, 32]
mmul a0, a1, a2, a3, 33
# CHECK: :[[@LINE+1]]:22: error: immediate must be an integer in the range [1, 32]
mmul a0, a1, a2, a3, -1
# CHECK: :[[@LINE+1]]:22: error: immediate must be an integer in the range [1, 32]
mmul a0, a1, a2, a3, 0x100000008
# CHECK: :[[@LINE+1]]:22: error: immediate must be an integer in the range [1, 32]
mmul a0, a1, a2, a3, undefined
# CHECK: :[[@LINE+1]]:22: error: immediate must be an integer in the range [1, 32]
mmul a0, a1, a2, a3, a4

# CHECK: :[[@LINE+1]]:6: error: invalid operand for instruction
mmul 1, a1, a2, a3, 8
# CHECK: :[[@LINE+1]]:10: error: invalid operand for instruction
mmul a0, fa1, a2, a3, 8
# CHECK: :[[@LINE+1]]:14: error: invalid operand for instruction
mmul a0, a1, symbol, a3, 8
# RV32E has no a6.
# CHECK: :[[@LINE+1]]:18: error: invalid operand for instruction
mmul a0, a1, a2, a6, 8

# CHECK: :[[@LINE+1]]:1: error: too few operands for instruction
mmul a0, a1, a2, a3
# CHECK: :[[@LINE+1]]:25: error: invalid operand for instruction
mmul a0, a1, a2, a3, 8, 8
