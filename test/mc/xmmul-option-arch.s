# RUN: not xise-llvm-mc -triple=riscv32 %s 2>&1 >%t.s | FileCheck %s --implicit-check-not=error:
# RUN: FileCheck %s --check-prefix=OUT <%t.s

# CHECK: :[[@LINE+1]]:1: error: instruction requires the following: 'XMMul' (Montgomery Multiplication)
mmul a0, a1, a2, a3, 1
# CHECK: :[[@LINE+1]]:10: error: system register use requires an option to be enabled
csrr a0, mmulctl
# Without the extension, the number is just a number.
# OUT: csrr a0, 2048
csrr a0, 0x800

.option push
.option arch, +xmmul
# OUT: mmul a0, a1, a2, a3, 2
mmul a0, a1, a2, a3, 2
# OUT: csrr a0, mmulctl
csrr a0, mmulctl
.option pop

# CHECK: :[[@LINE+1]]:1: error: instruction requires
mmul a0, a1, a2, a3, 3

.option arch, rv32ec_xmmul
# OUT: mmul a0, a1, a2, a3, 4
mmul a0, a1, a2, a3, 4

.option arch, -xmmul
# CHECK: :[[@LINE+1]]:1: error: instruction requires
mmul a0, a1, a2, a3, 5
