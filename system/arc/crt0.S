// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The entry point of a program under xise-run, whose loader has already filled
// .data and cleared .bss, but not the X and Y banks.

        .section .text._start, "ax", @progbits
        .balign 4
        .globl  _start
        .type   _start, @function
_start:
        mov     gp, @__SDATA_BEGIN__
        mov     r25, @__thread_pointer
        mov     r0, @__JLI_TABLE__
        sr      r0, [jli_base]
        bl      @xise_xy_init

        // The loader's stack holds argc, argv and envp. Its address depends on
        // the arguments, so the program runs on a stack of its own.
        ld      r0, [sp]
        add     r1, sp, 4
        mov     sp, @__stack
        b       @__xise_start
        .size   _start, . - _start

        // See NEEDS_XISE_RUN in host.h.
        .globl  __firmware_must_define_this_function
        .set    __firmware_must_define_this_function, 0
