// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ARC's instructions for stage.inc. No stage sets a flag or runs a zero-overhead
// loop, so a caller need not have saved those yet.

#define CONTEXT r0
#define CURSOR r12
#define T0 r1
#define T1 r2
#define T2 r3

// 0xfffff000, in the form that needs no long immediate.
#define CONTROL_BASE (-0x1000)

        .macro  load_word register, offset
        ld      \register, [CURSOR, \offset - .Lcursor]
        .endm

        .macro  store_word register, offset
        st      \register, [CURSOR, \offset - .Lcursor]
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

        .macro  add_constant to, from, value
        add     \to, \from, \value
        .endm

        .macro  skip_if_zero register, label
        breq    \register, 0, \label
        .endm

        // A compare and branch reaches only 256 bytes.
        .macro  skip_if_at_most register, value, label
        brge    \register, \value + 1, .Lmore\@
        b       \label
.Lmore\@:
        .endm

        .macro  go_to symbol, from, offset
        b.d     @\symbol
        add     CURSOR, \from, \offset
        .endm

        .macro  return
        j_s     [blink]
        .endm
