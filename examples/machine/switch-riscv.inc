// RISC-V's part of switch.S. All tasks share gp and tp.

        .macro  each_register instruction
        .irp    n, 1, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        \instruction x\n, (4 * \n)(sp)
        .endr
#ifndef __riscv_32e
        .irp    n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
        \instruction x\n, (4 * \n)(sp)
        .endr
#endif
        .endm

        addi    sp, sp, -REGISTERS_SIZE
        each_register sw
        csrr    t0, mepc
        sw      t0, 0(sp)
        li      t0, CONTEXT_SIZE
        sub     sp, sp, t0
        mv      a0, sp
        call    xise_core_context_save          // keeps a0; from here on C may run

        call    schedule

        mv      sp, a0
        call    xise_core_context_restore       // from here on no C may run
        li      t0, CONTEXT_SIZE
        add     sp, sp, t0
        lw      t0, 0(sp)
        csrw    mepc, t0
        each_register lw
        addi    sp, sp, REGISTERS_SIZE
        mret
