# Code that shares its page with variables can still be rewritten, up to a block's last bytes and
# across the end of a page. Each call adds to the status.
#
# RUN: echo 'SECTIONS { . = 0x80000000; .text : { *(.text) } }' > %t.ld
# RUN: %rv32i -nostdlib -T %t.ld -Wl,--no-relax %s -o %t
# RUN: %run --machine --timeout 60 %t | FileCheck %s --match-full-lines
#
# CHECK: status 111

        .option norvc
        .globl  _start
_start: li      a0, 0
        jal     add_one
        jal     across

        # The upper half of an addi has its constant, and of a jalr its offset.
        la      a1, add_one
        sw      a0, 16(a1)
        li      a2, 4 << 4
        sh      a2, 6(a1)
        la      a1, across
        li      a2, 100 << 4 | 5
        sh      a2, 2(a1)
        fence.i
        jal     add_one
        addi    a0, a0, 50              # add_one now returns past this
        jal     across

        slli    a0, a0, 16
        li      a1, 0x3333
        or      a0, a0, a1
        li      a1, 0x100000
        sw      a0, (a1)

add_one:
        addi    a0, a0, 1
        jalr    zero, 0(ra)
        .word   0, 0, 0

        .org    4094
across: addi    a0, a0, 9
        ret
