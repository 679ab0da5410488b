# RUN: not xise-llvm-mc -triple=riscv32 -mattr=+xmalu,+xcrf %s 2>&1 \
# RUN:   | FileCheck %s --implicit-check-not=error:
# RUN: not xise-llvm-mc -triple=riscv32 %s 2>&1 | FileCheck %s --check-prefix=OFF
# RUN: not xise-clang -march=rv64i_xmalu -c %s 2>&1 | FileCheck %s --check-prefix=RV64
# RUN: not xise-clang -march=rv32gcv_xmalu -c %s 2>&1 | FileCheck %s --check-prefix=VECTOR
# RV64: 'xmalu' is only supported for 'rv32'
# VECTOR: 'xmalu' is incompatible with 'v' and 'zve*'

# OFF: :[[@LINE+1]]:1: error: instruction requires the following: 'XMALU'
malu m1, m2, m3, m4, m5
# CHECK: :[[@LINE+1]]:1: error: too few operands
malu m1, m2, m3, m4
# CHECK: :[[@LINE+1]]:10: error: operand must be a MALU register, m0 to m31
malu m1, a0, m3, m4, m5
# CHECK: :[[@LINE+1]]:9: error: operand must be a MALU register
malu.mv m32, m1
# CHECK: :[[@LINE+1]]:11: error: operand must be a MALU register
malu.poly c1
# CHECK: :[[@LINE+1]]:17: error: immediate must be an integer in the range [0, 10]
malu.wr m1, a0, 11
# CHECK: :[[@LINE+1]]:9: error: invalid operand
malu.rd m1, m1, 0

# To other instructions these names are symbols.
call m1
la a0, m31
