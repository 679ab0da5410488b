// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The note by which xise-run knows that a program's core lacks the accumulator.
// The driver links this into each program for such a core.

#define NT_XISE_ABSENT 3

        .section .note.xise, "", @note
        .balign 4
        .long   2f - 1f, 4f - 3f, NT_XISE_ABSENT
1:      .asciz  "xise"
2:      .balign 4, 0
3:      .asciz  "accumulator"
4:      .balign 4, 0
