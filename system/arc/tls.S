// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// GCC's -fPIC finds thread-local data by this function. It takes the address of
// two words: the module, of which there is only one, and the offset in its data.

        .section .text.__tls_get_addr, "ax", @progbits
        .balign 4
        .globl  __tls_get_addr
        .type   __tls_get_addr, @function
__tls_get_addr:
        ld      r0, [r0, 4]
        add     r0, r0, @__tls_base
        sub     r0, r0, @__thread_pointer
        j.d     [blink]
        add     r0, r0, r25
        .size   __tls_get_addr, . - __tls_get_addr
