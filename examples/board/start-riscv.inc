// RISC-V's part of start.S. The core starts at the first instruction, in
// machine mode.

        .option arch, +zicsr

        .section .text._start, "ax", @progbits
        .globl  __reset, _start
        .type   _start, @function
__reset:
_start:
        .option push
        .option norelax
        la      gp, __global_pointer$
        .option pop
        la      tp, __tls_base
        la      sp, __stack

        la      t0, unexpected
        csrw    mtvec, t0

#ifdef __riscv_flen
        li      t0, 1 << 13             // mstatus.FS: switch the FPU on
        csrs    mstatus, t0
        csrw    fcsr, zero
#endif

        la      a0, __data_start
        la      a1, __data_end
        la      a2, __data_source
        jal     copy

        mv      a0, tp
        la      a1, __tdata_end
        la      a2, __tdata_source
        jal     copy

        la      a0, __bss_start
        la      a1, __bss_end
        j       2f
1:      sw      zero, 0(a0)
        addi    a0, a0, 4
2:      bltu    a0, a1, 1b

        call    board_init              // first, so that constructors can print
        call    __libc_init_array
        li      a0, 0
        la      a1, no_arguments
        call    main
        tail    exit
        .size   _start, . - _start

        // Fills the words from a0 up to a1 with those at a2.
1:      lw      t0, 0(a2)
        sw      t0, 0(a0)
        addi    a0, a0, 4
        addi    a2, a2, 4
copy:   bltu    a0, a1, 1b
        ret

        // Takes every trap until the program sets mtvec. The cause may be a
        // stack overflow, so it resets sp.
        .balign 4
unexpected:
        la      sp, __stack
        csrr    a0, mcause
        csrr    a1, mepc
        tail    board_trap
