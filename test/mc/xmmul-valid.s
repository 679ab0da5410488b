# The encodings, from assembly and back from an object file.
# RUN: xise-llvm-mc -triple=riscv32 -mattr=+xmmul -show-encoding -riscv-no-aliases %s \
# RUN:   | FileCheck %s --check-prefixes=CHECK,BYTES
# RUN: xise-llvm-mc -triple=riscv64 -mattr=+xmmul -show-encoding -riscv-no-aliases %s \
# RUN:   | FileCheck %s --check-prefixes=CHECK,BYTES
# RUN: xise-llvm-mc -triple=riscv32 -mattr=+e,+xmmul -show-encoding -riscv-no-aliases %s \
# RUN:   | FileCheck %s --check-prefixes=CHECK,BYTES

# The disassembler learns of the extension from the file's attributes.
# RUN: %rv32e -c %s -o %t.o && xise-llvm-objdump -d -M no-aliases %t.o | FileCheck %s
# RUN: %rv64 -c %s -o %t.o && xise-llvm-objdump -d -M no-aliases %t.o | FileCheck %s

# CHECK: mmul a0, a1, a2, a3, {{8|0x8}}
# BYTES-SAME: [0x0b,0x85,0xc5,0x6a]
mmul a0, a1, a2, a3, 8

# CHECK: mmul zero, zero, zero, zero, {{1|0x1}}
# BYTES-SAME: [0x0b,0x10,0x00,0x00]
mmul x0, x0, x0, x0, 1

# CHECK: mmul a5, a5, a5, a5, {{31|0x1f}}
# BYTES-SAME: [0x8b,0xf7,0xf7,0x7e]
mmul x15, x15, x15, x15, 31

# CHECK: mmul ra, sp, gp, tp, {{32|0x20}}
# BYTES-SAME: [0x8b,0x00,0x31,0x20]
mmul ra, sp, gp, tp, 32

# CHECK: mmul a0, a1, a2, a3, {{8|0x8}}
# BYTES-SAME: [0x0b,0x85,0xc5,0x6a]
.equ BITS, 256
MMUL a0, a1, a2, a3, BITS / 32

# CHECK: csrrs a0, mmulctl, zero
# BYTES-SAME: [0x73,0x25,0x00,0x80]
csrr a0, mmulctl

# CHECK: csrrwi zero, mmulctl, {{1|0x1}}
# BYTES-SAME: [0x73,0xd0,0x00,0x80]
csrwi 0x800, 1
