// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// memcmp, byte by byte, in a tighter loop than the compiler makes of newlib's.

        .section .text.memcmp, "ax", @progbits
        .balign 4
        .globl  memcmp
        .type   memcmp, @function
memcmp:
        breq_s  r2, 0, .Lequal
        mov     lp_count, r2
        lp      .Lequal
        ldb.ab  r2, [r0, 1]
        ldb.ab  r3, [r1, 1]
        brne    r2, r3, .Ldifferent
.Lequal:
        j_s.d   [blink]
        mov_s   r0, 0
.Ldifferent:
        j_s.d   [blink]
        sub_s   r0, r2, r3
        .size   memcmp, . - memcmp
