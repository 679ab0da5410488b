// A trap handler that notes where the trap came, and goes on to another.

#ifdef __arc__

        .macro  note register, variable
        lr      r0, [\register]
        st      r0, [@\variable]
        .endm

        .macro  note_all_and_go handler
        push    r0
        note    0x104, trap_cycle
        note    lp_start, trap_loop_start
        note    lp_end, trap_loop_end
        note    mmulctl, trap_mmulctl
        st      ilink, [@trap_pc]
        pop     r0
        b       @\handler
        .endm

#else

        .macro  note csr, variable
        csrr    t0, \csr
        sw      t0, \variable, t1
        .endm

        .macro  note_all_and_go handler
        addi    sp, sp, -16
        sw      t0, 0(sp)
        sw      t1, 4(sp)
        note    cycle, trap_cycle
        note    mepc, trap_pc
        note    mmulctl, trap_mmulctl
        lw      t0, 0(sp)
        lw      t1, 4(sp)
        addi    sp, sp, 16
        j       \handler
        .endm

#endif

        .macro  probe handler
        .globl  probe_\handler
        .balign 4
probe_\handler:
        note_all_and_go \handler
        .endm

        .text
        probe   without_mmul
        probe   with_whole
        probe   with_partial
        probe   with_callee
        probe   switch_tasks
