// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// setjmp and longjmp, for just the registers that a call keeps. newlib's also
// copy ilink, which user mode may not touch and an interrupt changes at any time.

        // sp is last, as a copy of the buffer may lie in a frame that longjmp leaves.
        .macro  each_register access
        .set    .Lat, 0
        .irp    register, blink, fp, gp, r13, r14, r15, r16, r17, r18, r19, r20, r21, r22, r23, \
                r24, r25, sp
        \access \register, [r0, .Lat]
        .set    .Lat, .Lat + 4
        .endr
        .endm

        .section .text.setjmp, "ax", @progbits
        .balign 4
        .globl  setjmp
        .type   setjmp, @function
setjmp:
        each_register st
        j_s.d   [blink]
        mov_s   r0, 0
        .size   setjmp, . - setjmp

        .section .text.longjmp, "ax", @progbits
        .balign 4
        .globl  longjmp
        .type   longjmp, @function
longjmp:
        each_register ld
        mov.f   r0, r1
        j_s.d   [blink]
        mov.eq  r0, 1
        .size   longjmp, . - longjmp
