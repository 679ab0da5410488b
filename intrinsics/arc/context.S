// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ARC's instructions for context.inc. The context is in r0. None of them sets a
// flag or runs a zero-overhead loop, so a caller need not have saved those yet.

#include <xise/context.h>

#define T0 r1
#define T1 r2
#define MMULCTL_BUSY_BIT 2

        // Only a scaled offset reaches the whole context.
        .macro  load_word register, offset
        ld.as   \register, [r0, \offset / 4]
        .endm

        .macro  store_word register, offset
        st.as   \register, [r0, \offset / 4]
        .endm

        // A CRF access reaches 64 bytes, so it goes through r12, which is .Lwindow
        // bytes into the context.
        .macro  forget_window
        .set    .Lwindow, -1
        .endm
        forget_window

        .macro  access_crf instruction, number, offset
        .if     .Lwindow != (\offset & ~63)
        .set    .Lwindow, \offset & ~63
        .if     .Lwindow < 8 * 64
        add3    r12, r0, .Lwindow / 8
        .else
        add     r12, r0, .Lwindow
        .endif
        .endif
        \instruction r\number, r12, \offset & 63
        .endm

        .macro  load_crf number, offset
        access_crf crf_ld, \number, \offset
        .endm

        .macro  store_crf number, offset
        access_crf crf_st, \number, \offset
        .endm

        .macro  move_crf operation, number
        crf_\operation r\number, r\number, 0
        .endm

        .macro  read_control register, name
        lr      \register, [\name]
        .endm

        .macro  write_control name, register
        sr      \register, [\name]
        .endm

        .macro  set_word register, value
        mov     \register, \value
        .endm

        .macro  run_mword register
        mword   0, \register
        .endm

        .macro  run_shacc register
        shacc   \register, 0
        .endm

        .macro  take_mmulctl register
        lr      \register, [mmulctl]
        sr      0, [mmulctl]
        bclr    \register, \register, MMULCTL_BUSY_BIT
        .endm

        .macro  copy_twin symbol, offset, size, from, to
        mov     r1, @\symbol
        breq    r1, 0, 2f
        add     r2, r0, \offset
        add2    r3, r1, \size / 4
1:      ld.ab   r12, [\from, 4]
        st.ab   r12, [\to, 4]
        brne    r1, r3, 1b
2:
        forget_window
        .endm

        .macro  clear_context
        mov     r1, r0
        add     r2, r0, XISE_CONTEXT_SIZE
1:      st.ab   0, [r1, 4]
        brne    r1, r2, 1b
        .endm

        .macro  return
        j_s     [blink]
        .endm

#include "../context.inc"
