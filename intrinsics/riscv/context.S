// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RISC-V's instructions for context.inc. The context is in a0.

#include <xise/context.h>
#include <xise/intrin/layout.h>

#if __riscv_xlen == 64
#define LOAD_ADDRESS ld
#else
#define LOAD_ADDRESS lw
#endif

#define T0 t0
#define T1 t1
#define MMULCTL_BUSY 4

        .macro  load_word register, offset
        lw      \register, \offset(a0)
        .endm

        .macro  store_word register, offset
        sw      \register, \offset(a0)
        .endm

        .macro  load_crf number, offset
        crf.ld  c\number, \offset(a0)
        .endm

        .macro  store_crf number, offset
        crf.st  c\number, \offset(a0)
        .endm

        .macro  move_crf operation, number
        crf.\operation c\number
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

        .macro  run_mword register
        mword   \register
        .endm

        .macro  run_shacc register
        shacc   \register
        .endm

        .macro  take_mmulctl register
        csrrw   \register, mmulctl, zero
        andi    \register, \register, ~MMULCTL_BUSY
        .endm

        .macro  copy_twin symbol, offset, size, from, to
        LOAD_ADDRESS t0, .L\symbol
        beqz    t0, 2f
        addi    t1, a0, \offset
        addi    a1, t0, \size
1:      lw      t2, (\from)
        addi    \from, \from, 4
        sw      t2, (\to)
        addi    \to, \to, 4
        bne     t0, a1, 1b
2:
        .endm

        // These reach the MALU's part from a1, as it lies too far from a0.
        .macro  store_malu number, offset
        .irp    word, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
        malu.rd t0, m\number, \word
        sw      t0, (\offset + 4 * \word)(a1)
        .endr
        .endm

        // One word ahead, so that no write waits for its load.
        .macro  load_malu number, offset
        lw      t0, (\offset)(a1)
        .irp    word, 1, 3, 5, 7, 9
        lw      t1, (\offset + 4 * \word)(a1)
        malu.wr m\number, t0, \word - 1
        lw      t0, (\offset + 4 * \word + 4)(a1)
        malu.wr m\number, t1, \word
        .endr
        malu.wr m\number, t0, 10
        .endm

        .macro  each_malu access
        .irp    n, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, \
                16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
        \access \n, (44 * \n)
        .endr
        .endm

        .macro  save_malu
        addi    a1, a0, XISE_AT_POLY
        each_malu store_malu
        malu.rdpoly m1
        store_malu 1, 0
        load_malu 1, 44
        .endm

        .macro  restore_malu
        addi    a1, a0, XISE_AT_POLY
        load_malu 1, 0
        malu.poly m1
        each_malu load_malu
        .endm

        .macro  clear_context
        mv      t0, a0
        li      t1, XISE_CONTEXT_SIZE
        add     t1, a0, t1
1:      sw      zero, (t0)
        addi    t0, t0, 4
        bne     t0, t1, 1b
        .endm

        .macro  return
        ret
        .endm

#include "../context.inc"

        // Each address is zero unless the program uses that twin. They are data
        // because code far from zero cannot reach it.
        .section .rodata.xise_twins, "a", @progbits
        .balign __riscv_xlen / 8
        .irp    symbol, xise_present_state, xise_mword_state, xise_crf_state, xise_lut_state, \
                xise_agu_state, xise_malu_state
.L\symbol:
        .dc.a   \symbol
        .endr
