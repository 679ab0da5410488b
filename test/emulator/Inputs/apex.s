# Declares the extensions to GNU as for ARC, so that a test does not rest on our compiler.

.macro declare syntax, first, names:vararg
  .set sub_opcode, \first
  .irp name, \names
  .extInstruction \name, 7, sub_opcode, SUFFIX_NONE, \syntax
  .set sub_opcode, sub_opcode + 1
  .endr
.endm

declare SYNTAX_3OP, 0x00, enc64, dec64, mmul
declare SYNTAX_3OP, 0x10, crf_add, crf_addc, crf_sub, crf_subb, crf_cmp, crf_shl, crf_shr, crf_mul
declare SYNTAX_3OP, 0x18, crf_mfhi, crf_mflo, crf_mv, crf_sel, crf_lut, crf_zext, crf_mthi, crf_mtlo
declare SYNTAX_3OP, 0x20, crf_ld, crf_st, crf_ins, crf_ext
declare SYNTAX_2OP, 0x00, keysch, mword, shacc
declare SYNTAX_NOP, 0x00, rsacc

.extAuxRegister mmulctl, 0xfffff800, r|w
.extAuxRegister mmuln, 0xfffff801, r|w
.extAuxRegister mmulwords, 0xfffff802, r|w
.extAuxRegister blk0, 0xfffff810, r|w
.extAuxRegister fe0, 0xfffff820, r|w
