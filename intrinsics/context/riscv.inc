// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RISC-V's instructions for stage.inc.

#define CONTEXT a0
#define CURSOR a1
#define T0 t0
#define T1 t1
#define T2 t2

#define CONTROL_BASE 0

        .macro  load_word register, offset
        lw      \register, (\offset - .Lcursor)(CURSOR)
        .endm

        .macro  store_word register, offset
        sw      \register, (\offset - .Lcursor)(CURSOR)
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

        .macro  add_constant to, from, value
        addi    \to, \from, \value
        .endm

        .macro  skip_if_zero register, label
        beqz    \register, \label
        .endm

        .macro  skip_if_at_most register, value, label
        .if     \value == 0
        beqz    \register, \label
        .else
        li      T0, \value
        bge     T0, \register, \label
        .endif
        .endm

        .macro  go_to symbol, from, offset
        addi    CURSOR, \from, \offset
        tail    \symbol
        .endm

        .macro  return
        ret
        .endm
