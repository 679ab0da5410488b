# GNU readelf finds the extension, and the Zicsr that it implies, in the ELF attributes.
# RUN: %rv32e -c %s -o %t.o && riscv64-unknown-elf-readelf -A %t.o | FileCheck %s -DBASE=rv32e2p0
# RUN: %rv64 -c %s -o %t.o && riscv64-unknown-elf-readelf -A %t.o | FileCheck %s -DBASE=rv64i2p1
# CHECK: Tag_RISCV_arch: "[[BASE]]{{.*}}_zicsr2p0{{.*}}_xmmul1p0"

# Without it, the word is no instruction.
# RUN: xise-clang -march=rv32i -c %s -o %t.o
# RUN: xise-llvm-objdump -d %t.o | FileCheck %s --check-prefix=OFF
# OFF: 6ac5850b <unknown>

.insn r4 CUSTOM_0, 0, 1, a0, a1, a2, a3
