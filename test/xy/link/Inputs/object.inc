; Defines a static object as the compiler would, and lists it for report.c unless it is unused.
.macro object name, section, size, alignment=4, value=0, used=1
.if \value
        .section \section\().\name, "aw", @progbits
.else
        .section \section\().\name, "aw", @nobits
.endif
        .balign \alignment
        .type   \name, @object
\name:  .space  \size, \value
        .size   \name, \size

        .section .xise.xy, "R"
        .word   __xise_xy_ld_is_included
.if \used
        .section .rodata.name.\name, "a"
1:      .asciz  "\name"
        .section objects, "a"
        .balign 4
        .word   1b, \name, \size, \alignment, \value
.endif
.endm
