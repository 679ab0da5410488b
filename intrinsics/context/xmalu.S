// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The state of xmalu in a context: POLY, and m1 to m31. Only RISC-V has it.

#include "stage.inc"

        .macro  store_malu number, offset
        .irp    word, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
        malu.rd t0, m\number, \word
        sw      t0, (\offset + 4 * \word)(CURSOR)
        .endr
        .endm

        // One word ahead, so that no write waits for its load.
        .macro  load_malu number, offset
        lw      t0, (\offset)(CURSOR)
        .irp    word, 1, 3, 5, 7, 9
        lw      t1, (\offset + 4 * \word)(CURSOR)
        malu.wr m\number, t0, \word - 1
        lw      t0, (\offset + 4 * \word + 4)(CURSOR)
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

        .macro  save_state
        each_malu store_malu
        malu.rdpoly m1
        store_malu 1, 0
        skip_if_zero T2, .Lsaved
        load_malu 1, 44
.Lsaved:
        .endm

        .macro  restore_state
        load_malu 1, 0
        malu.poly m1
        each_malu load_malu
        .endm

        define_stage XISE_HAS_MALU, XISE_MALU_BYTES
