// Calls <xise/context.h> from assembly, on the context in r0.

#include <xise/context.h>

#define KEPT r0, r4, r5, r6, r7, r8, r9, r10, r11, r13, r14, r15, r16, r17, r18, r19, r20, r21, \
             r22, r23, r24, r25, gp, fp, sp, r30, r58, r59, lp_count

// Z, N, C and V. No result sets both of the first two.
#define FLAGS 0xf00

        // Traps if the function changes a flag, a register that it promises to
        // keep, or the word below the stack.
        .macro  checked function
        mov     lp_count, 77
        mov     r1, @registers
        .irp    register, KEPT
        mov     r2, \register
        st.ab   r2, [r1, 4]
        .endr
        st      r1, [sp, -4]
        flag    FLAGS
        bl      @\function
        lr      r2, [status32]
        and     r2, r2, FLAGS
        sub.f   0, r2, FLAGS
        mov     r1, @registers
        .irp    register, KEPT
        ld.ab   r2, [r1, 4]
        cmp.eq  r2, \register
        .endr
        ld      r2, [sp, -4]
        cmp.eq  r2, r1
        bne     @changed
        .endm

        // The return address and r0 wait in two of the kept registers.
        .macro  hook name
        .globl  \name
        .balign 4
\name:
        mov     r4, blink
        mov     r5, r0
        .endm

        .text
hook only_save
        checked xise_context_save
        j       [r4]

hook save_and_restore
        checked xise_context_save
        mov     r0, @second
        bl      @load_state
        mov     r0, r5
        checked xise_context_restore
        j       [r4]

hook init_and_restore
        checked xise_context_init
        checked xise_context_restore
        j       [r4]

changed:
        unimp_s

        .bss
        .balign 4
registers:
        .zero   32 * 4
