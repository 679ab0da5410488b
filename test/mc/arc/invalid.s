; Each wrong operand gets its own error, at its own column.
; RUN: not xise-llvm-mc -triple=arc -mattr=+xcrf,+xmmul,+xy -filetype=obj %s -o %t 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=error:

frob r0
; CHECK: :[[@LINE-1]]:1: error: unknown instruction 'frob'
add.q r0, r0, r0
; CHECK: :[[@LINE-1]]:5: error: unknown suffix '.q'
add.eq.ne r0, r0, r0
; CHECK: :[[@LINE-1]]:8: error: the suffix '.ne' repeats or contradicts an earlier one
add.d r0, r0, r0
; CHECK: :[[@LINE-1]]:1: error: 'add' cannot have the suffix '.d'
abs.eq r0, r0
; CHECK: :[[@LINE-1]]:1: error: 'abs' cannot have a condition
br r0, r1, 0
; CHECK: :[[@LINE-1]]:1: error: 'br' needs a condition
bv_s 0
; CHECK: :[[@LINE-1]]:1: error: no encoding of 'b_s' has the suffixes of 'bv_s'
max_s r0, r0, r1
; CHECK: :[[@LINE-1]]:1: error: 'max' has no 16-bit form
trap 0
; CHECK: :[[@LINE-1]]:1: error: 'trap' has only a 16-bit form, 'trap_s'
enc64 0, r0, r1
; CHECK: :[[@LINE-1]]:1: error: 'enc64' needs the extension xpresent, as in -mcpu=em+xpresent
add r0, r1
; CHECK: :[[@LINE-1]]:1: error: 'add' takes 3 operands, and not 2
asl r0
; CHECK: :[[@LINE-1]]:1: error: 'asl' takes 2 or 3 operands, and not 1
add r0, r1 r2
; CHECK: :[[@LINE-1]]:12: error: expected a comma or the end of the instruction
add r0, , r2
; CHECK: :[[@LINE-1]]:9: error: expected an operand
ld r0, [r1
; CHECK: :[[@LINE-1]]:11: error: expected a comma or ']'
ld r0, r1
; CHECK: :[[@LINE-1]]:8: error: this operand must be in brackets
j [far]
; CHECK: :[[@LINE-1]]:4: error: this operand must not be in brackets
add 5, r1, r2
; CHECK: :[[@LINE-1]]:5: error: expected a register, or 0
add.eq r0, r1, r2
; CHECK: :[[@LINE-1]]:12: error: expected the same as the first operand
add r0, 100, 200
; CHECK: :[[@LINE-1]]:14: error: an instruction has room for only one long immediate
mov r0, 0x100000000
; CHECK: :[[@LINE-1]]:9: error: 4294967296 does not fit into 32 bits
mov r0, r62
; CHECK: :[[@LINE-1]]:9: error: r62 is no register
mov pcl, r0
; CHECK: :[[@LINE-1]]:5: error: pcl cannot be written
ld lp_count, [r0]
; CHECK: :[[@LINE-1]]:4: error: this instruction cannot write lp_count
macd r1, r2, r3
; CHECK: :[[@LINE-1]]:6: error: a pair starts at an even register
st r0, [r1, 256]
; CHECK: :[[@LINE-1]]:13: error: expected a number from -256 to 255
st r0, [r1, r2]
; CHECK: :[[@LINE-1]]:13: error: expected a number from -256 to 255
ld.ab r0, [far, r1]
; CHECK: :[[@LINE-1]]:12: error: a base that is updated must be a register other than pcl
ld_s r12, [r13, 2]
; CHECK: :[[@LINE-1]]:17: error: expected one of r0 to r3 and r12 to r15, or a multiple of 4 from 0 to 124
and_s r4, r4, r0
; CHECK: :[[@LINE-1]]:7: error: expected one of r0 to r3 and r12 to r15
mov_s r30, r0
; CHECK: :[[@LINE-1]]:7: error: expected one of r0 to r29 and blink, or 0
trap_s 64
; CHECK: :[[@LINE-1]]:8: error: expected a number from 0 to 63
b 3
; CHECK: :[[@LINE-1]]:3: error: expected a label, or a multiple of 2 from -16777216 to 16777214
j.d far
; CHECK: :[[@LINE-1]]:5: error: a jump with a delay slot cannot have a long immediate
j far@pcl
; CHECK: :[[@LINE-1]]:3: error: a jump needs an address, and this modifier gives a distance
enter_s {r14-r15}
; CHECK: :[[@LINE-1]]:10: error: the list may have one range from r13
enter_s {r13, pcl}
; CHECK: :[[@LINE-1]]:9: error: only leave_s can have pcl in its list
lr r0, [blk0]
; CHECK: :[[@LINE-1]]:9: error: 'blk0' needs the extension xpresent; a symbol of that name is written with an @
mov r0, far@got
; CHECK: :[[@LINE-1]]:13: error: expected sda, pcl, plt,
mov r0, 4@sda
; CHECK: :[[@LINE-1]]:9: error: a modifier needs a symbol, and this is a constant
mov r0, far@sda+far@pcl
; CHECK: :[[@LINE-1]]:21: error: an operand can have only one modifier
mov_s r0, far@pcl
; CHECK: :[[@LINE-1]]:11: error: this operand cannot have @pcl
.word far@plt
; CHECK: :[[@LINE-1]]:11: error: only an instruction's operand can have a modifier

crf_ins r0, r1, 4
; CHECK: :[[@LINE-1]]:17: error: expected a lane from 0 to 3
crf_ext r0, r1, r2
; CHECK: :[[@LINE-1]]:17: error: expected a lane from 0 to 3
crf_ld r0, r1, 64
; CHECK: :[[@LINE-1]]:16: error: expected an offset from 0 to 63
crf_st r0, r1, -1
; CHECK: :[[@LINE-1]]:16: error: expected an offset from 0 to 63
crf_add r0, r32, r1
; CHECK: :[[@LINE-1]]:13: error: expected a CRF register, written r0 to r31
crf_mul 0, r1, 5
; CHECK: :[[@LINE-1]]:16: error: expected a CRF register, written r0 to r31
crf_add.f r0, r1, r2
; CHECK: :[[@LINE-1]]:1: error: 'crf_add' cannot have the suffix '.f'
mmul 0, r1, r2
; CHECK: :[[@LINE-1]]:6: error: expected a register
mmul r0, agu_u0, r2
; CHECK: :[[@LINE-1]]:10: error: a window cannot stand here
ld r0, [r1, agu_u0]
; CHECK: :[[@LINE-1]]:13: error: a window cannot stand here
ld agu_u0, [r1, 4]
; CHECK: :[[@LINE-1]]:4: error: a window cannot stand here
st agu_u0, [r1]
; CHECK: :[[@LINE-1]]:4: error: a window cannot stand here
mpyd agu_u0, r1, r2
; CHECK: :[[@LINE-1]]:6: error: a window cannot stand here

b.d 0`b 0
; CHECK: :[[@LINE-1]]:7: error: this instruction cannot stand in a delay slot
b.d 0`mov r0, far
; CHECK: :[[@LINE-1]]:7: error: an instruction in a delay slot cannot have a long immediate

.cpu HS
; CHECK: :[[@LINE-1]]:6: error: the core must be an ARCv2 EM
.arc_attribute Tag_ARC_colour, 1
; CHECK: :[[@LINE-1]]:16: error: unknown attribute
.extInstruction own, 8, 0, SUFFIX_NONE, SYNTAX_3OP
; CHECK: :[[@LINE-1]]:22: error: the major opcode must be from 4 to 7
.extInstruction own, 7, 64, SUFFIX_NONE, SYNTAX_3OP
; CHECK: :[[@LINE-1]]:25: error: the sub-opcode must be from 0 to 63
.extInstruction own, 7, 0, SYNTAX_3OP
; CHECK: :[[@LINE-1]]:28: error: expected one of SUFFIX_NONE, SUFFIX_COND, SUFFIX_FLAG
.extInstruction own, 7, 0, SUFFIX_NONE, OP1_MUST_BE_IMM
; CHECK: :[[@LINE-1]]:40: error: expected exactly one of the classes
.extCoreRegister own, 64, r, can_shortcut
; CHECK: :[[@LINE-1]]:23: error: the register's number must be from 0 to 63
.extAuxRegister own, 5, x
; CHECK: :[[@LINE-1]]:25: error: expected one of r, w
.extCondCode own, 32
; CHECK: :[[@LINE-1]]:19: error: the code must be from 0 to 31
