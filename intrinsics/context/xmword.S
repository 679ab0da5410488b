// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The state of xmword in a context: FE and ACC.

#include "stage.inc"

#define AT_FE 0
#define AT_ACC 32

#define FE_CONTROLS fe0, fe1, fe2, fe3, fe4, fe5, fe6, fe7

#ifdef __arc__
#define MWORD(register) mword 0, register
#define SHACC(register) shacc register, 0
#else
#define MWORD(register) mword register
#define SHACC(register) shacc register
#endif

        // Only mword can set ACC, which must be zero here: it adds FE times a
        // word. So ACC's value goes through FE, and FE's own comes last.
        .macro  fill_acc_and_fe
        restore_controls AT_ACC, FE_CONTROLS
        set_word T0, 1
        MWORD(T0)
        // The ninth word, as twice word * 2^224 * 2^31.
        load_word T0, (AT_ACC + 32)
        set_word T1, 0
        .irp    name, fe0, fe1, fe2, fe3, fe4, fe5, fe6
        write_control \name, T1
        .endr
        write_control fe7, T0
        set_word T0, 0x80000000
        MWORD(T0)
        MWORD(T0)
        restore_controls AT_FE, FE_CONTROLS
        .endm

        .macro  save_state
        save_controls AT_FE, FE_CONTROLS
        .irp    word, 0, 1, 2, 3, 4, 5, 6, 7, 8
        SHACC(T0)
        store_word T0, (AT_ACC + 4 * \word)
        .endr
        // Reading ACC has emptied it.
        skip_if_zero T2, .Lsaved
        fill_acc_and_fe
.Lsaved:
        .endm

        .macro  restore_state
        rsacc
        fill_acc_and_fe
        .endm

        define_stage XISE_HAS_MWORD, XISE_MWORD_BYTES
