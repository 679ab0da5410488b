// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// strncpy, byte by byte, in tighter loops than the compiler makes of newlib's.

        .section .text.strncpy, "ax", @progbits
        .balign 4
        .globl  strncpy
        .type   strncpy, @function
strncpy:
        mov_s   r3, r0
        breq_s  r2, 0, .Lfull
        mov     lp_count, r2
        lp      .Lfull
        ldb.ab  r12, [r1, 1]
        sub_s   r2, r2, 1
        stb.ab  r12, [r3, 1]
        breq    r12, 0, .Lpad
.Lfull:
        j_s     [blink]
.Lpad:
        mov.f   lp_count, r2
        lpne    .Lpadded
        stb.ab  r12, [r3, 1]
.Lpadded:
        j_s     [blink]
        .size   strncpy, . - strncpy
