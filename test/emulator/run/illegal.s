# An illegal instruction is shown with its function and its likely cause. Encodings are given as
# numbers, as the assembler would refuse them.
#
# DEFINE: %{check} = FileCheck %s --match-full-lines --check-prefix

.include "linux.s"

# RUN: %rv32e -march=rv32ec %bare_e %s -Wl,-e,no_xmmul -o %t && %run %t | %{check} NO-XMMUL
# NO-XMMUL: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in no_xmmul
# NO-XMMUL-NEXT: instruction: mmul a0, a1, a2, a3, 8 (0x6ac5850b)
# NO-XMMUL-NEXT: cause: it needs the xmmul extension, which is off in rv32ec: add it to -march, or run with --ext xmmul
# NO-XMMUL-NEXT: status 132
function no_xmmul
  .insn 0x6ac5850b

# RUN: %rv64 -march=rv64imac %bare %s -Wl,-e,no_xmmul_64 -o %t && %run %t | %{check} NO-XMMUL-64
# NO-XMMUL-64: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in no_xmmul_64
# NO-XMMUL-64-NEXT: instruction: mmul a0, a1, a2, a3, 8 (0x6ac5850b)
# NO-XMMUL-64-NEXT: cause: it needs the xmmul extension, which is off in rv64imac: add it to -march, or run with --ext xmmul
# NO-XMMUL-64-NEXT: status 132
function no_xmmul_64
  .insn 0x6ac5850b

# RUN: %rv32i -march=rv32i %bare %s -Wl,-e,no_mmulctl -o %t && %run %t | %{check} NO-MMULCTL
# NO-MMULCTL: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in no_mmulctl
# NO-MMULCTL-NEXT: instruction: csrr a0, mmulctl (0x80002573)
# NO-MMULCTL-NEXT: cause: control register 0x800 needs the xmmul extension, which is off in rv32i: add it to -march, or run with --ext xmmul
# NO-MMULCTL-NEXT: status 132
function no_mmulctl
  csrr a0, 0x800

# RUN: %rv32e %bare_e %s -Wl,-e,no_m -o %t && %run %t | %{check} NO-M
# NO-M: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in no_m
# NO-M-NEXT: instruction: mul a0, a0, a1 (0x02b50533)
# NO-M-NEXT: cause: it needs the m extension, which is off in rv32ec_xmmul: add it to -march, or run with --ext m
# NO-M-NEXT: status 132
function no_m
  .insn 0x02b50533

# RUN: %rv32i -march=rv32i_zmmul %bare %s -Wl,-e,no_divide -o %t && %run %t | %{check} NO-DIVIDE
# NO-DIVIDE: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in no_divide
# NO-DIVIDE-NEXT: instruction: div a0, a0, a1 (0x02b54533)
# NO-DIVIDE-NEXT: cause: it needs the m extension, which is off in rv32i_zmmul: add it to -march, or run with --ext m
# NO-DIVIDE-NEXT: status 132
function no_divide
  .insn 0x02b50533
  .insn 0x02b54533

# RUN: %rv32i -march=rv32i %bare %s -Wl,-e,no_c -o %t && %run %t | %{check} NO-C
# NO-C: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in no_c
# NO-C-NEXT: instruction: li a0, 1 (0x4505)
# NO-C-NEXT: cause: it needs the c extension, which is off in rv32i: add it to -march, or run with --ext c
# NO-C-NEXT: status 132
function no_c
  .option push
  .option rvc
  c.li a0, 1
  c.nop
  .option pop

# RUN: %rv32i %bare %s -Wl,-e,no_a -o %t && %run %t | %{check} NO-A
# NO-A: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in no_a
# NO-A-NEXT: instruction: amoadd.w a0, a0, (sp) (0x00a1252f)
# NO-A-NEXT: cause: it needs the a extension, which is off in rv32imc_xmmul: add it to -march, or run with --ext a
# NO-A-NEXT: status 132
function no_a
  .insn 0x00a1252f

# RUN: %rv64 %bare %s -Wl,-e,no_d -o %t && %run %t | %{check} NO-D
# NO-D: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in no_d
# NO-D-NEXT: instruction: fadd.d fa0, fa0, fa1 (0x02b57553)
# NO-D-NEXT: cause: it needs the d extension, which is off in rv64imac_xmmul: add it to -march, or run with --ext d
# NO-D-NEXT: status 132
function no_d
  .insn 0x02b57553

# RUN: %rv32i %bare %s -Wl,-e,no_zbb -o %t && %run %t | %{check} NO-ZBB
# NO-ZBB: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in no_zbb
# NO-ZBB-NEXT: instruction: clz a0, a0 (0x60051513)
# NO-ZBB-NEXT: cause: it needs the zbb extension, which is off in rv32imc_xmmul: add it to -march, or run with --ext zbb
# NO-ZBB-NEXT: status 132
function no_zbb
  .insn 0x60051513

# RUN: %rv32i -march=rv32i_zicond %bare %s -Wl,-e,lacking -o %t && %run %t | %{check} LACKING
# LACKING: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in lacking
# LACKING-NEXT: instruction: czero.eqz a0, a0, a1 (0x0eb55533)
# LACKING-NEXT: cause: it needs the zicond extension, which the emulator lacks: build without it
# LACKING-NEXT: status 132
function lacking
  .insn 0x0eb55533

# RUN: %rv32e %bare_e %s -Wl,-e,upper_rd -o %t && %run %t | %{check} UPPER-RD
# UPPER-RD: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in upper_rd
# UPPER-RD-NEXT: instruction: add a6, a0, a1 (0x00b50833)
# UPPER-RD-NEXT: cause: a6 is x16, and RV32E has only x0 to x15: {{.*}}
# UPPER-RD-NEXT: status 132
function upper_rd
  .insn 0x00b50833

# RUN: %rv32e %bare_e %s -Wl,-e,upper_rs1 -o %t && %run %t | %{check} UPPER-RS1
# UPPER-RS1: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in upper_rs1
# UPPER-RS1-NEXT: instruction: lw a0, 0(t6) (0x000fa503)
# UPPER-RS1-NEXT: cause: t6 is x31, and RV32E has only x0 to x15: {{.*}}
# UPPER-RS1-NEXT: status 132
function upper_rs1
  .insn 0x000fa503

# RUN: %rv32e %bare_e %s -Wl,-e,upper_rs2 -o %t && %run %t | %{check} UPPER-RS2
# UPPER-RS2: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in upper_rs2
# UPPER-RS2-NEXT: instruction: sw s2, 0(sp) (0x01212023)
# UPPER-RS2-NEXT: cause: s2 is x18, and RV32E has only x0 to x15: {{.*}}
# UPPER-RS2-NEXT: status 132
function upper_rs2
  .insn 0x01212023

# RUN: %rv32e %bare_e %s -Wl,-e,upper_rs3 -o %t && %run %t | %{check} UPPER-RS3
# UPPER-RS3: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in upper_rs3
# UPPER-RS3-NEXT: instruction: mmul a0, a1, a2, a7, 8 (0x8ac5850b)
# UPPER-RS3-NEXT: cause: a7 is x17, and RV32E has only x0 to x15: {{.*}}
# UPPER-RS3-NEXT: status 132
function upper_rs3
  .insn 0x8ac5850b

# RUN: %rv32e %bare_e %s -Wl,-e,upper_result -o %t && %run %t | %{check} UPPER-RESULT
# UPPER-RESULT: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in upper_result
# UPPER-RESULT-NEXT: instruction: mmul a6, a1, a2, a3, 8 (0x6ac5880b)
# UPPER-RESULT-NEXT: cause: a6 is x16, and RV32E has only x0 to x15: {{.*}}
# UPPER-RESULT-NEXT: status 132
function upper_result
  .insn 0x6ac5880b

# RUN: %rv32e %bare_e %s -Wl,-e,upper_compressed -o %t && %run %t | %{check} UPPER-COMPRESSED
# UPPER-COMPRESSED: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in upper_compressed
# UPPER-COMPRESSED-NEXT: instruction: li a7, 1 (0x4885)
# UPPER-COMPRESSED-NEXT: cause: a7 is x17, and RV32E has only x0 to x15: {{.*}}
# UPPER-COMPRESSED-NEXT: status 132
function upper_compressed
  .half 0x4885

# RUN: %rv32i %bare %s -Wl,-e,machine_csr -o %t && %run %t | %{check} MACHINE-CSR
# MACHINE-CSR: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in machine_csr
# MACHINE-CSR-NEXT: instruction: csrr a0, mstatus (0x30002573)
# MACHINE-CSR-NEXT: cause: control register 0x300 is privileged, and the program runs in user mode
# MACHINE-CSR-NEXT: status 132
function machine_csr
  csrr a0, mstatus

# RUN: %rv32i %bare %s -Wl,-e,read_only_csr -o %t && %run %t | %{check} READ-ONLY-CSR
# READ-ONLY-CSR: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in read_only_csr
# READ-ONLY-CSR-NEXT: instruction: csrw instret, a0 (0xc0251073)
# READ-ONLY-CSR-NEXT: cause: control register 0xc02 is read-only
# READ-ONLY-CSR-NEXT: status 132
function read_only_csr
  csrw instret, a0

# RUN: %rv32i %bare %s -Wl,-e,arc_csr -o %t && %run %t | %{check} ARC-CSR
# ARC-CSR: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in arc_csr
# ARC-CSR-NEXT: instruction: csrr a0, 2049 (0x80102573)
# ARC-CSR-NEXT: cause: control register 0x801 does not exist in rv32imc_xmmul
# ARC-CSR-NEXT: status 132
function arc_csr
  csrr a0, 0x801

# RUN: %rv32i %bare %s -Wl,-e,privileged -o %t && %run %t | %{check} PRIVILEGED
# PRIVILEGED: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in privileged
# PRIVILEGED-NEXT: instruction: wfi (0x10500073)
# PRIVILEGED-NEXT: cause: wfi is privileged, and the program runs in user mode
# PRIVILEGED-NEXT: status 132
function privileged
  wfi

# RUN: %rv32i %bare %s -Wl,-e,reserved -o %t && %run %t | %{check} RESERVED
# RESERVED: xise-run: illegal instruction at 0x{{[0-9a-f]+}} in reserved
# RESERVED-NEXT: instruction: 0xfe00002b
# RESERVED-NEXT: cause: neither rv32imc_xmmul nor another extension of the emulator has this encoding: {{.*}}
# RESERVED-NEXT: status 132
function reserved
  .insn 0xfe00002b

# RUN: %rv32i -march=rv32i %bare %s -Wl,-e,trap -o %t && %run %t | %{check} TRAP
# TRAP: xise-run: trap at 0x{{[0-9a-f]+}} in trap
# TRAP-NEXT: instruction: unimp (0xc0001073)
# TRAP-NEXT: cause: the program reached __builtin_trap(), {{.*}}
# TRAP-NEXT: status 132
function trap
  unimp

# RUN: %rv32i %bare %s -Wl,-e,short_trap -o %t && %run %t | %{check} SHORT-TRAP
# SHORT-TRAP: xise-run: trap at 0x{{[0-9a-f]+}} in short_trap
# SHORT-TRAP-NEXT: instruction: unimp (0x0000)
# SHORT-TRAP-NEXT: cause: the program reached __builtin_trap(), {{.*}}
# SHORT-TRAP-NEXT: status 132
function short_trap
  unimp

# RUN: %rv32i -march=rv32i %bare %s -Wl,-e,breakpoint -o %t && %run %t | %{check} BREAKPOINT
# BREAKPOINT: xise-run: breakpoint at 0x{{[0-9a-f]+}} in breakpoint
# BREAKPOINT-NEXT: instruction: ebreak (0x00100073)
# BREAKPOINT-NEXT: cause: the program reached an ebreak, {{.*}}
# BREAKPOINT-NEXT: status 133
function breakpoint
  ebreak
