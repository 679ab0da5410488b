// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The entry point of a program under xise-run, whose loader has already filled
// .data and cleared .bss.

#if __riscv_xlen == 64
#define LOAD_WORD ld
#else
#define LOAD_WORD lw
#endif

        .section .text._start, "ax", @progbits
        .globl  _start
        .type   _start, @function
_start:
        .option push
        .option norelax
        lla     gp, __global_pointer$
        .option pop
        lla     tp, __tls_base

        // The loader's stack holds argc, argv and envp. Its address depends on
        // the arguments, so the program runs on a stack of its own.
        LOAD_WORD a0, 0(sp)
        addi    a1, sp, __riscv_xlen / 8
        lla     sp, __stack
        tail    __xise_start
        .size   _start, . - _start

        // See NEEDS_XISE_RUN in host.h.
        .globl  __firmware_must_define_this_function
        .set    __firmware_must_define_this_function, 0

        // lld gives a script's stack the permissions of the section before it,
        // so an empty writable one must outlive --gc-sections.
        .reloc  _start, R_RISCV_NONE, .data
        .data
