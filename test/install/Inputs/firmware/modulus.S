// 2^64 - 1, for which a Montgomery product is a plain one.
        .section .rodata
        .globl  modulus
        .balign 8
modulus:
        .long   -1, -1
