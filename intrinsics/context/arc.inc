// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ARC's instructions for stage.inc. The context is in r0. No stage sets a flag
// or runs a zero-overhead loop, so a caller need not have saved those yet.

#define T0 r1
#define T1 r2
#define T2 r3

// 0xfffff000, in the form that needs no long immediate.
#define CONTROL_BASE (-0x1000)

        // Only a scaled offset reaches the whole context.
        .macro  load_word register, offset
        ld.as   \register, [r0, \offset / 4]
        .endm

        .macro  store_word register, offset
        st.as   \register, [r0, \offset / 4]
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

        // A compare and branch reaches only 256 bytes.
        .macro  skip_if_at_most register, value, label
        brge    \register, \value + 1, .Lmore\@
        b       \label
.Lmore\@:
        .endm

        .macro  go_to symbol
        b       @\symbol
        .endm

        .macro  return
        j_s     [blink]
        .endm
