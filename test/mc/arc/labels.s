; A label that an instruction cannot reach is an error, never a wrong jump.
; RUN: not xise-llvm-mc -triple=arc -filetype=obj %s -o %t 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=error:

start:  nop_s
odd:    bl odd
; CHECK: :[[@LINE-1]]:9: error: the label must be aligned to 4 bytes
        breq r0, r1, elsewhere
; CHECK: :[[@LINE-1]]:9: error: the label must be in the same section, and not weak
        b_s replaceable
; CHECK: :[[@LINE-1]]:9: error: the label must be in the same section, and not weak
        breq r0, r1, end
; CHECK: :[[@LINE-1]]:9: error: the label is 272 bytes away, but this instruction reaches only from -256 to 254
        lpne start
; CHECK: :[[@LINE-1]]:9: error: the label is -16 bytes away, but this instruction reaches only from 0 to 126
        mov r0, elsewhere - .
; CHECK: :[[@LINE-1]]:9: error: only a .word can hold a difference of symbols
        .space 256
end:
        .weak replaceable
replaceable:
        .byte later
; CHECK: :[[@LINE-1]]:15: error: the value 256 does not fit into 8 bits
        .quad elsewhere
; CHECK: :[[@LINE-1]]:15: error: an address has at most 4 bytes
        later = 256
