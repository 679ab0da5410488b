// Calls <xise/context.h> from assembly, on the context in a0.

#include <xise/context.h>

#ifdef __riscv_32e
#define KEPT 2, 3, 4, 8, 9, 10, 12, 13, 14, 15
#else
#define KEPT 2, 3, 4, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
#endif

#if __riscv_xlen == 64
#define SAVE sd
#define LOAD ld
#else
#define SAVE sw
#define LOAD lw
#endif

        // Traps if the function changes a register that it promises to keep, or
        // the word below the stack.
        .macro  checked function
        lla     t0, registers
        .irp    n, KEPT
        SAVE    x\n, 8 * \n(t0)
        .endr
        SAVE    t0, -__riscv_xlen / 8(sp)
        call    \function
        lla     t0, registers
        LOAD    t1, -__riscv_xlen / 8(sp)
        bne     t0, t1, changed
        .irp    n, KEPT
        LOAD    t1, 8 * \n(t0)
        bne     t1, x\n, changed
        .endr
        .endm

        // The return address and a0 wait in two of the kept registers.
        .macro  hook name
        .globl  \name
\name:
        mv      a4, ra
        mv      a5, a0
        .endm

        .text
hook only_save
        checked xise_context_save
        jr      a4

hook save_and_restore
        checked xise_context_save
        lla     a0, second
        call    load_state
        mv      a0, a5
        checked xise_context_restore
        jr      a4

hook init_and_restore
        checked xise_context_init
        checked xise_context_restore
        jr      a4

changed:
        unimp

        .bss
        .balign 8
registers:
        .zero   32 * 8
