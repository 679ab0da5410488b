// ARC's part of switch.S. All tasks run in kernel mode, and share gp and r25.
// aux_irq_ctrl must be 0, so that the core has pushed only pc and status32, and
// no other interrupt may be under way.

        // Gives each register its word of the frame.
        .macro  each_register action, registers:vararg
        .irp    register, \registers
        \action \register, [sp, .Lat]
        .set    .Lat, .Lat + 4
        .endr
        .endm

        .macro  general_registers action
        .set    .Lat, 3 * 4
        each_register \action, r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14
        each_register \action, r15, r16, r17, r18, r19, r20, r21, r22, r23, r24, fp, r30, blink
#ifdef __ARC_MPY_MACD__
        each_register \action, r58, r59
#endif
        .endm

        // The zero-overhead loop's registers pass through these.
        .macro  loop_registers action
        .set    .Lat, 0
        each_register \action, r0, r1, r2
        .endm

        sub     sp, sp, REGISTERS_SIZE
        general_registers st
        mov     r0, lp_count
        lr      r1, [lp_start]
        lr      r2, [lp_end]
        loop_registers st
        sub     sp, sp, CONTEXT_SIZE
        mov     r0, sp
        bl      @xise_core_context_save         // keeps r0; from here on C may run

        bl      @schedule

        mov     sp, r0
        bl      @xise_core_context_restore      // from here on no C may run
        add     sp, sp, CONTEXT_SIZE
        loop_registers ld
        mov     lp_count, r0
        sr      r1, [lp_start]
        sr      r2, [lp_end]
        general_registers ld
        add     sp, sp, REGISTERS_SIZE
        rtie
