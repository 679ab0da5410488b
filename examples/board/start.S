// From reset to main, with interrupts off. board.ld puts __reset at the reset
// address.

#ifdef __arc__
#include "start-arc.inc"
#else
#include "start-riscv.inc"
#endif

        .section .rodata.no_arguments, "a", @progbits
        .balign 4
no_arguments:
        .word   0

        // Makes board.ld's stack a writable section, which tools count as RAM.
        .section .stack, "aw", @nobits
