// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// strncmp, byte by byte, in a tighter loop than the compiler makes of newlib's.

        .section .text.strncmp, "ax", @progbits
        .balign 4
        .globl  strncmp
        .type   strncmp, @function
strncmp:
        breq_s  r2, 0, .Lequal
        mov     lp_count, r2
        lp      .Lequal
        ldb.ab  r2, [r0, 1]
        ldb.ab  r3, [r1, 1]
        breq_s  r2, 0, .Ldecided
        brne    r2, r3, .Ldecided
.Lequal:
        j_s.d   [blink]
        mov_s   r0, 0
.Ldecided:
        j_s.d   [blink]
        sub_s   r0, r2, r3
        .size   strncmp, . - strncmp
