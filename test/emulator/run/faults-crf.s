# A fault of crf.ld or crf.st is shown with the register and the offset that gave the address.
#
# DEFINE: %{check} = FileCheck %s --match-full-lines --check-prefix

.include "linux.s"
.include "encodings.s"

# RUN: %rv32e %bare_e %s -Wl,-e,misaligned_load -o %t
# RUN: %run --ext xcrf %t | %{check} MISALIGNED-LOAD
# MISALIGNED-LOAD: xise-run: misaligned address at 0x{{[0-9a-f]+}} in misaligned_load
# MISALIGNED-LOAD-NEXT: instruction: crf.ld c1, 6(a1) (0x{{[0-9a-f]+}})
# MISALIGNED-LOAD-NEXT: cause: the source (a1 + 6 = 0x{{[0-9a-f]+}}) is not aligned to 4 bytes
# MISALIGNED-LOAD-NEXT: status 135
function misaligned_load
  la a1, table
  x.ld 1, 6(a1)

# RUN: %rv32i %bare %s -Wl,-e,misaligned_store -o %t
# RUN: %run --ext xcrf %t | %{check} MISALIGNED-STORE
# MISALIGNED-STORE: xise-run: misaligned address at 0x{{[0-9a-f]+}} in misaligned_store
# MISALIGNED-STORE-NEXT: instruction: crf.st c15, -2047(a5) (0x{{[0-9a-f]+}})
# MISALIGNED-STORE-NEXT: cause: the destination (a5 - 2047 = 0x6ffff801) is not aligned to 4 bytes
# MISALIGNED-STORE-NEXT: status 135
function misaligned_store
  li a5, 0x70000000
  x.st 15, -2047(a5)

# RUN: %rv32e %bare_e %s -Wl,-e,null_load -o %t
# RUN: %run --ext xcrf %t | %{check} NULL-LOAD
# NULL-LOAD: xise-run: null pointer at 0x{{[0-9a-f]+}} in null_load
# NULL-LOAD-NEXT: instruction: crf.ld c1, 0(a0) (0x{{[0-9a-f]+}})
# NULL-LOAD-NEXT: cause: the source (a0 = 0x0), of 16 bytes, is a null pointer
# NULL-LOAD-NEXT: status 139
function null_load
  li a0, 0
  x.ld 1, 0(a0)

# RUN: %rv32i %bare %s -Wl,-e,unmapped_load -o %t
# RUN: %run --ext xcrf %t | %{check} UNMAPPED-LOAD
# UNMAPPED-LOAD: xise-run: bad address at 0x{{[0-9a-f]+}} in unmapped_load
# UNMAPPED-LOAD-NEXT: instruction: crf.ld c1, -16(a0) (0x{{[0-9a-f]+}})
# UNMAPPED-LOAD-NEXT: cause: the source (a0 - 16 = 0x6ffffff0), of 16 bytes, reaches memory that is unmapped or protected
# UNMAPPED-LOAD-NEXT: status 139
function unmapped_load
  li a0, 0x70000000
  x.ld 1, -16(a0)

# RUN: %rv32i %bare %s -Wl,-e,constant_store -o %t
# RUN: %run --ext xcrf %t | %{check} CONSTANT-STORE
# CONSTANT-STORE: xise-run: write to read-only memory at 0x{{[0-9a-f]+}} in constant_store
# CONSTANT-STORE-NEXT: instruction: crf.st c1, 36(a0) (0x{{[0-9a-f]+}})
# CONSTANT-STORE-NEXT: cause: the destination (a0 + 36 = 0x{{[0-9a-f]+}}), of 16 bytes, reaches table, which is read-only
# CONSTANT-STORE-NEXT: status 139
function constant_store
  la a0, table
  x.st 1, 36(a0)

# RUN: %rv32e %bare_e %s -Wl,-e,deep_spill -o %t
# RUN: %run --ext xcrf %t | %{check} DEEP-SPILL
# DEEP-SPILL: xise-run: stack overflow at 0x{{[0-9a-f]+}} in deep_spill: sp is 0x{{[0-9a-f]+}}, outside the stack: {{.*}}
# DEEP-SPILL-NEXT: status 139
function deep_spill
  addi sp, sp, -256
  x.st 1, 0(sp)
  j deep_spill

.section .rodata
.balign 16
table:
  .zero 64
.size table, . - table
