# A bad access or jump is shown with its instruction, its function and its likely cause.
#
# DEFINE: %{check} = FileCheck %s --match-full-lines --check-prefix

.include "linux.s"

# RUN: %rv32e %bare_e %s -Wl,-e,null_load -o %t && %run %t | %{check} NULL-LOAD
# NULL-LOAD: xise-run: null pointer at 0x{{[0-9a-f]+}} in null_load
# NULL-LOAD-NEXT: instruction: lw a0, 8(a1) (0x{{[0-9a-f]+}})
# NULL-LOAD-NEXT: cause: the access to 0x8 goes through a null pointer
# NULL-LOAD-NEXT: status 139
function null_load
  li a1, 0
  lw a0, 8(a1)

# RUN: %rv64 %bare %s -Wl,-e,null_store -o %t && %run %t | %{check} NULL-STORE
# NULL-STORE: xise-run: null pointer at 0x{{[0-9a-f]+}} in null_store
# NULL-STORE-NEXT: instruction: sw a0, 0(zero) (0x{{[0-9a-f]+}})
# NULL-STORE-NEXT: cause: the access to 0x0 goes through a null pointer
# NULL-STORE-NEXT: status 139
function null_store
  sw a0, 0(zero)

# RUN: %rv32i %bare %s -Wl,-e,unmapped -o %t && %run %t | %{check} UNMAPPED
# UNMAPPED: xise-run: bad address at 0x{{[0-9a-f]+}} in unmapped
# UNMAPPED-NEXT: instruction: lbu a0, -1(a1) (0x{{[0-9a-f]+}})
# UNMAPPED-NEXT: cause: the access to 0x6fffffff reaches memory that is unmapped or protected
# UNMAPPED-NEXT: status 139
function unmapped
  li a1, 0x70000000
  lbu a0, -1(a1)

# RUN: %rv64 %bare %s -Wl,-e,wild -o %t && %run %t | %{check} WILD
# WILD: xise-run: bad address at 0x{{[0-9a-f]+}} in wild
# WILD-NEXT: instruction: lw a0, 4(a1) (0x{{[0-9a-f]+}})
# WILD-NEXT: cause: the access to 0x1000000000000004 reaches memory that is unmapped or protected
# WILD-NEXT: status 139
function wild
  li a1, 1
  slli a1, a1, 28
  slli a1, a1, 16
  slli a1, a1, 16
  lw a0, 4(a1)

# RUN: %rv32i %bare %s -Wl,-e,constant -o %t && %run %t | %{check} CONSTANT
# CONSTANT: xise-run: write to read-only memory at 0x{{[0-9a-f]+}} in constant
# CONSTANT-NEXT: instruction: sw a0, 4(a1) (0x{{[0-9a-f]+}})
# CONSTANT-NEXT: cause: the access to 0x{{[0-9a-f]+}} reaches table, which is read-only
# CONSTANT-NEXT: status 139
function constant
  la a1, table
  sw a0, 4(a1)

# RUN: %rv64 %bare %s -Wl,-e,code -o %t && %run %t | %{check} CODE
# CODE: xise-run: write to read-only memory at 0x{{[0-9a-f]+}} in code
# CODE-NEXT: instruction: sw a0, 4(a1) (0x{{[0-9a-f]+}})
# CODE-NEXT: cause: the access to 0x{{[0-9a-f]+}} reaches code or constant data
# CODE-NEXT: status 139
function code
  auipc a1, 0
  sw a0, 4(a1)

# RUN: %rv32e %bare_e %s -Wl,-e,recursion -o %t && %run %t | %{check} RECURSION
# RECURSION: xise-run: stack overflow at 0x{{[0-9a-f]+}} in recursion: sp is 0x{{[0-9a-f]+}}, outside the stack: {{.*}}
# RECURSION-NEXT: status 139
function recursion
  addi sp, sp, -256
  sw ra, 0(sp)
  jal recursion

# RUN: %rv64 %bare %s -Wl,-e,atomic -o %t && %run %t | %{check} ATOMIC
# ATOMIC: xise-run: misaligned address at 0x{{[0-9a-f]+}} in atomic
# ATOMIC-NEXT: instruction: amoadd.w a0, a0, (a1) (0x{{[0-9a-f]+}})
# ATOMIC-NEXT: cause: 0x{{[0-9a-f]+}} is not aligned to the size of this atomic access
# ATOMIC-NEXT: status 135
function atomic
  la a1, buffer + 2
  .insn 0x00a5a52f

# After a bad jump, the jump is to blame.
# RUN: %rv32e %bare_e %s -Wl,-e,null_call -o %t && %run %t | %{check} NULL-CALL
# NULL-CALL: xise-run: jump to a bad address at 0x{{[0-9a-f]+}} in null_call
# NULL-CALL-NEXT: instruction: jalr a0 (0x{{[0-9a-f]+}})
# NULL-CALL-NEXT: cause: the target 0x0 is a null function pointer, {{.*}}
# NULL-CALL-NEXT: status 139
function null_call
  li a0, 0
  jalr a0

# RUN: %rv64 %bare %s -Wl,-e,bad_return -o %t && %run %t | %{check} BAD-RETURN
# BAD-RETURN: xise-run: jump to a bad address at 0x{{[0-9a-f]+}} in bad_return
# BAD-RETURN-NEXT: instruction: ret (0x{{[0-9a-f]+}})
# BAD-RETURN-NEXT: cause: the target 0x41414140 is not code: {{.*}}
# BAD-RETURN-NEXT: status 139
function bad_return
  li ra, 0x41414140
  ret

# RUN: %rv32i %bare %s -Wl,-e,into_data -o %t && %run %t | %{check} INTO-DATA
# INTO-DATA: xise-run: jump to a bad address at 0x{{[0-9a-f]+}} in into_data
# INTO-DATA-NEXT: instruction: jr a0 (0x{{[0-9a-f]+}})
# INTO-DATA-NEXT: cause: the target 0x{{[0-9a-f]+}} is in buffer, which is not code
# INTO-DATA-NEXT: status 139
function into_data
  la a0, buffer
  jr a0

# RUN: %rv32i -march=rv32i_xmmul %bare %s -Wl,-e,odd_jump -o %t && %run %t | %{check} ODD-JUMP
# ODD-JUMP: xise-run: jump to a bad address at 0x{{[0-9a-f]+}} in odd_jump
# ODD-JUMP-NEXT: instruction: jr 2(a0) (0x{{[0-9a-f]+}})
# ODD-JUMP-NEXT: cause: the target is not a multiple of 4, and the c extension is off in rv32i_xmmul
# ODD-JUMP-NEXT: status 135
function odd_jump
  auipc a0, 0
  jr 2(a0)

# mmul names the operand.
# RUN: %rv32e %bare_e %s -Wl,-e,misaligned_result -o %t && %run %t | %{check} MISALIGNED-RESULT
# MISALIGNED-RESULT: xise-run: misaligned address at 0x{{[0-9a-f]+}} in misaligned_result
# MISALIGNED-RESULT-NEXT: instruction: mmul a0, a1, a2, a3, 8 (0x{{[0-9a-f]+}})
# MISALIGNED-RESULT-NEXT: cause: the result (a0 = 0x{{[0-9a-f]+}}) is not aligned to 4 bytes
# MISALIGNED-RESULT-NEXT: status 135
function misaligned_result
  la a0, buffer
  mv a1, a0
  mv a2, a0
  mv a3, a0
  addi a0, a0, 1
  mmul a0, a1, a2, a3, 8

# RUN: %rv64 %bare %s -Wl,-e,misaligned_b -o %t && %run %t | %{check} MISALIGNED-B
# MISALIGNED-B: xise-run: misaligned address at 0x{{[0-9a-f]+}} in misaligned_b
# MISALIGNED-B-NEXT: instruction: mmul a0, a1, a2, a3, 8 (0x{{[0-9a-f]+}})
# MISALIGNED-B-NEXT: cause: operand B (a2 = 0x{{[0-9a-f]+}}) is not aligned to 8 bytes
# MISALIGNED-B-NEXT: status 135
function misaligned_b
  la a0, buffer
  mv a1, a0
  mv a2, a0
  mv a3, a0
  addi a2, a2, 4
  mmul a0, a1, a2, a3, 8

# RUN: %rv32i %bare %s -Wl,-e,null_a -o %t && %run %t | %{check} NULL-A
# NULL-A: xise-run: null pointer at 0x{{[0-9a-f]+}} in null_a
# NULL-A-NEXT: instruction: mmul a0, a1, a2, a3, 8 (0x{{[0-9a-f]+}})
# NULL-A-NEXT: cause: operand A (a1 = 0x0), of 32 bytes, is a null pointer
# NULL-A-NEXT: status 139
function null_a
  la a0, buffer
  mv a1, a0
  mv a2, a0
  mv a3, a0
  li a1, 0
  mmul a0, a1, a2, a3, 8

# RUN: %rv64 %bare %s -Wl,-e,unmapped_n -o %t && %run %t | %{check} UNMAPPED-N
# UNMAPPED-N: xise-run: bad address at 0x{{[0-9a-f]+}} in unmapped_n
# UNMAPPED-N-NEXT: instruction: mmul a0, a1, a2, a3, 8 (0x{{[0-9a-f]+}})
# UNMAPPED-N-NEXT: cause: the modulus N (a3 = 0x70000000), of 64 bytes, reaches memory that is unmapped or protected
# UNMAPPED-N-NEXT: status 139
function unmapped_n
  la a0, buffer
  mv a1, a0
  mv a2, a0
  mv a3, a0
  li a3, 0x70000000
  mmul a0, a1, a2, a3, 8

# RUN: %rv32i %bare %s -Wl,-e,constant_result -o %t && %run %t | %{check} CONSTANT-RESULT
# CONSTANT-RESULT: xise-run: write to read-only memory at 0x{{[0-9a-f]+}} in constant_result
# CONSTANT-RESULT-NEXT: instruction: mmul a0, a1, a2, a3, 8 (0x{{[0-9a-f]+}})
# CONSTANT-RESULT-NEXT: cause: the result (a0 = 0x{{[0-9a-f]+}}), of 32 bytes, reaches table, which is read-only
# CONSTANT-RESULT-NEXT: status 139
function constant_result
  la a0, buffer
  mv a1, a0
  mv a2, a0
  mv a3, a0
  la a0, table
  mmul a0, a1, a2, a3, 8

# RUN: %rv32e %bare_e %s -Wl,-e,own_signal -o %t && %run %t | %{check} OWN-SIGNAL
# OWN-SIGNAL: xise-run: stopped at 0x{{[0-9a-f]+}} in own_signal
# OWN-SIGNAL-NEXT: instruction: ecall (0x{{[0-9a-f]+}})
# OWN-SIGNAL-NEXT: cause: the program or another process sent signal 11 (Segmentation fault)
# OWN-SIGNAL-NEXT: status 139
function own_signal
  syscall GETPID
  li a1, 11
  syscall KILL

.section .rodata
.balign 8
table:
  .zero 64
.size table, . - table

.bss
.balign 8
buffer:
  .zero 128
.size buffer, . - buffer
