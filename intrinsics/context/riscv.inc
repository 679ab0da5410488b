// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RISC-V's instructions for stage.inc. The context is in a0.

#define T0 t0
#define T1 t1
#define T2 t2

#define CONTROL_BASE 0

        .macro  load_word register, offset
        lw      \register, \offset(a0)
        .endm

        .macro  store_word register, offset
        sw      \register, \offset(a0)
        .endm

        .macro  read_control register, name
        csrr    \register, \name
        .endm

        .macro  write_control name, register
        csrw    \name, \register
        .endm

        .macro  set_word register, value
        li      \register, \value
        .endm

        .macro  skip_if_at_most register, value, label
        li      T0, \value
        bge     T0, \register, \label
        .endm

        .macro  go_to symbol
        tail    \symbol
        .endm

        .macro  return
        ret
        .endm
