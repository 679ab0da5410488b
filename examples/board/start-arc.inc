// ARC's part of start.S. The core starts in kernel mode, at the address in the
// first word of the vector table.

#define ERET 0x400
#define ECR 0x403
#define ICAUSE 0x40a

#define STATUS32_AD (1 << 19)

        // A program handles vector N by defining the function vector_N.
        .macro  vectors default, numbers:vararg
        .irp    n, \numbers
        .weak   vector_\n
        .set    vector_\n, \default
        .word   vector_\n
        .endr
        .endm

        .section .text._start, "ax", @progbits
        .balign 1024
        .globl  __reset
        .type   __reset, @object
__reset:
        .word   _start
        vectors unexpected_exception, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        vectors unexpected_interrupt, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
        .size   __reset, . - __reset

        .globl  _start
        .type   _start, @function
_start:
        flag    STATUS32_AD             // misaligned accesses work, for -munaligned-access
        mov     sp, @__stack
        mov     gp, @__SDATA_BEGIN__
        mov     r25, @__thread_pointer
        mov     r0, @__JLI_TABLE__
        sr      r0, [jli_base]

        mov     r0, @__data_start
        mov     r1, @__data_end
        mov     r2, @__data_source
        bl      @copy

        mov     r0, @__tls_base
        mov     r1, @__tdata_end
        mov     r2, @__tdata_source
        bl      @copy

        mov     r0, @__bss_start
        mov     r1, @__bss_end
        b       2f
1:      st.ab   0, [r0, 4]
2:      brlo    r0, r1, 1b

        bl      @xise_xy_init

        bl      @board_init             // first, so that constructors can print
        mov     r0, @__libc_fini_array  // newlib's exit does not run the destructors by itself
        bl      @atexit
        bl      @__libc_init_array
        mov     r0, 0
        mov     r1, @no_arguments
        bl      @main
        b       @exit
        .size   _start, . - _start

        // Fills the words from r0 up to r1 with those at r2.
1:      ld.ab   r3, [r2, 4]
        st.ab   r3, [r0, 4]
        .balign 4
copy:   brlo    r0, r1, 1b
        j       [blink]

        .balign 4
unexpected_interrupt:
        lr      r0, [ICAUSE]
        asl     r0, r0, 16
        mov     r1, ilink
        b       1f

        // The cause may be a stack overflow, so this resets sp.
        .balign 4
unexpected_exception:
        lr      r0, [ECR]
        lr      r1, [ERET]
1:      mov     sp, @__stack
        b       @board_trap

        // Gives the thread-local data the alignment that arc.ld counts on, even
        // if none of them has an initial value.
        .section .tdata, "awT", @progbits
        .balign 16
