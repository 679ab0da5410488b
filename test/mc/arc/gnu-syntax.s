; What users write for GNU as gives its code, data, relocations and declarations.
; RUN: arc-linux-gnu-as -mcpu=em4_dmips %s -o %t.gnu.o
; RUN: %arc -c %s -o %t.ours.o
; DEFINE: %{show} = arc-linux-gnu-objdump -drs -j .text -j .data -j .arcextmap
; DEFINE: %{lines} = tail -n +3 | cut -d';' -f1 | sort
; RUN: diff <(%{show} %t.gnu.o | %{lines}) <(%{show} %t.ours.o | %{lines})
; RUN: diff <(xise-nm -U %t.gnu.o) <(xise-nm -U %t.ours.o)

; So does the text that we print for it, under both assemblers. Debian 13's GNU as refuses @status32
; in a file that also names that register.
; RUN: xise-llvm-mc -triple=arc %s -o %t.s
; RUN: %if debian-12 %{ cat %} %else %{ sed s/@status32/status32/ %} %t.s \
; RUN:   | arc-linux-gnu-as -o %t.again.o
; RUN: diff <(%{show} %t.gnu.o | %{lines}) <(%{show} %t.again.o | %{lines})
; RUN: %arc -c %t.s -o %t.again.o
; RUN: diff <(%{show} %t.gnu.o | %{lines}) <(%{show} %t.again.o | %{lines})

; RUN: arc-linux-gnu-readelf -hAS %t.ours.o | FileCheck %s
; CHECK:      Machine: ARCv2
; CHECK:      Flags: 0x405, ARC EM, v4 ABI
; pcl is a multiple of 4, so the section must be one.
; CHECK:      .text {{.*}} AX 0 0 4
; CHECK:      Tag_ARC_CPU_base: ARCEM
; CHECK-NEXT: Tag_ARC_CPU_variation: Core2
; CHECK-NEXT: Tag_ARC_CPU_name: "em4_dmips"
; CHECK-NEXT: Tag_ARC_ABI_osver: v4
; CHECK-NEXT: Tag_ARC_ISA_config: "CD"

        .cpu em4_dmips
        .arc_attribute Tag_ARC_CPU_variation, 2
        .arc_attribute 16, "CD"
        .extInstruction gfmul, 7, 0x38, SUFFIX_COND | SUFFIX_FLAG, SYNTAX_3OP
        .EXTINSTRUCTION Feed, 7, 0x39, SUFFIX_NONE, SYNTAX_2OP|OP1_IMM_IMPLIED
        .extCondCode busy, 0x10
        .extCoreRegister fifo, 40, r|w, can_shortcut
        .extAuxRegister level, 0xfffff900, r

        .macro twice instruction, register
        \instruction \register, \register, \register
        \instruction \register, \register, \register
        .endm

        .equ SHIFT, 3
        .globl entry, r0
entry:  push_s blink                    # A comment, with an ' in it
        asl %r0, %r1, SHIFT             ; and another
        asl r0, r1, LATER
        mov r0, @r0 ` mov r1, status32
        lr r0, [STATUS32]
        lr r0, [%level]
        sr 1, [level]
        twice gfmul.busy.f, fifo
        feed r1, 5
1:      brgt r0, 5, 1b
        brls.d r0, r1, @1f
        ldw.x.ab r2, [r3, 2]
1:      bbit1.t r0, 31, entry
        lp 2f
        mpyd r0r1, r2, r3
2:      add r0, pcl, @table@pcl
        add r0, pcl, @entry@pcl+4
        mov r0, 2b - 1b
        ld.as r0, [gp, @small@sda]
        add r0, gp, @small@sda+4
        .tls_gd_ld @own`bl @__tls_get_addr@plt
        bl entry
        leave_s [r13-r15, fp, blink, pcl]
        .balign 4

        .data
table:  .word @entry, @2b-@1b, entry-.
        .hword 7, 8
        .lcomm byte, 1
        .lcomm words, 12
        .equ LATER, 5
