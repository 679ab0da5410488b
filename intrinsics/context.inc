// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// <xise/context.h>, for the extensions that this file is assembled with.
//
// A target's context.S includes this after it has defined the registers T0 and
// T1, and these macros. An offset counts bytes from the start of the context.
//
//   load_word, store_word          register, offset
//   load_crf, store_crf            number, offset
//   move_crf                       mfhi, mflo, mthi or mtlo; number
//   read_control                   register, name
//   write_control                  name, register
//   set_word                       register, value
//   run_mword, run_shacc           register
//   take_mmulctl                   register: reads it without BUSY, and clears it
//   copy_twin                      symbol, offset, size, from, to
//   clear_context, return
//   save_malu, restore_malu        only with xmalu
//
// copy_twin does nothing unless the program has that symbol. It runs T0 over the
// twin's state and T1 over the context, and `from` and `to` name those two.

#include <xise/context.h>
#include <xise/intrin/layout.h>

#if XISE_AT_END > XISE_CONTEXT_SIZE
#error "the state does not fit a context"
#endif

#define PRESENT_CONTROLS blk0, blk1, iblk0, iblk1, key0, key1, key2, key3
#define FE_CONTROLS fe0, fe1, fe2, fe3, fe4, fe5, fe6, fe7
#define AGU_CONTROLS agu_ap0, agu_ap1, agu_ap2, agu_ap3, agu_ap4, agu_ap5, agu_ap6, agu_ap7, \
                     agu_os0, agu_os1, agu_os2, agu_os3, \
                     agu_mod0, agu_mod1, agu_mod2, agu_mod3, agu_mod4, agu_mod5, \
                     agu_mod6, agu_mod7, agu_mod8, agu_mod9, agu_mod10, agu_mod11

        .macro  function name
        .section .text.\name, "ax", @progbits
        .globl  \name
        .type   \name, @function
        .p2align 2
\name:
        .endm

        .macro  save_controls offset, names:vararg
        .set    .Lat, \offset
        .irp    name, \names
        read_control T0, \name
        store_word T0, .Lat
        .set    .Lat, .Lat + 4
        .endr
        .endm

        // In pairs, so that no write waits for its load.
        .macro  restore_controls offset, first, second, rest:vararg
        load_word T0, \offset
        load_word T1, (\offset + 4)
        write_control \first, T0
        write_control \second, T1
        .ifnb   \rest
        restore_controls (\offset + 8), \rest
        .endif
        .endm

        .macro  each_crf access
        .irp    n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, \
                16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
        \access \n, (XISE_AT_CRF + 16 * \n)
        .endr
        .endm

        // Only mword can set ACC, so FE comes last. ACC must be zero.
        .macro  restore_mword
        restore_controls (XISE_AT_ACC), FE_CONTROLS
        set_word T0, 1
        run_mword T0
        // The ninth word, as twice word * 2^224 * 2^31.
        load_word T0, (XISE_AT_ACC + 32)
        set_word T1, 0
        .irp    name, fe0, fe1, fe2, fe3, fe4, fe5, fe6
        write_control \name, T1
        .endr
        write_control fe7, T0
        set_word T0, 0x80000000
        run_mword T0
        run_mword T0
        restore_controls (XISE_AT_FE), FE_CONTROLS
        .endm

        .macro  copy_twins from, to
        copy_twin xise_present_state, (XISE_AT_TWIN_PRESENT), XISE_TWIN_PRESENT_SIZE, \from, \to
        copy_twin xise_mword_state, (XISE_AT_TWIN_MWORD), XISE_TWIN_MWORD_SIZE, \from, \to
        copy_twin xise_crf_state, (XISE_AT_TWIN_CRF), XISE_TWIN_CRF_SIZE, \from, \to
        copy_twin xise_lut_state, (XISE_AT_TWIN_LUT), XISE_TWIN_LUT_SIZE, \from, \to
        copy_twin xise_agu_state, (XISE_AT_TWIN_AGU), XISE_TWIN_AGU_SIZE, \from, \to
        copy_twin xise_malu_state, (XISE_AT_TWIN_MALU), XISE_TWIN_MALU_SIZE, \from, \to
        .endm

        .weak   xise_present_state, xise_mword_state, xise_crf_state, xise_lut_state, xise_agu_state
        .weak   xise_malu_state

function xise_context_init
        clear_context
        return
        .size   xise_context_init, . - xise_context_init

function xise_context_save
#if XISE_HAS_MMUL
        // Without BUSY, a restore abandons whatever product it finds.
        take_mmulctl T0
        store_word T0, (XISE_AT_MMULCTL)
#endif
#ifdef __ARC_XMMUL__
        save_controls (XISE_AT_MMUL_OPERANDS), mmuln, mmulwords
#endif
#if XISE_HAS_PRESENT
        save_controls (XISE_AT_PRESENT), PRESENT_CONTROLS
#endif
#if XISE_HAS_MWORD
        save_controls (XISE_AT_FE), FE_CONTROLS
        .irp    word, 0, 1, 2, 3, 4, 5, 6, 7, 8
        run_shacc T0
        store_word T0, (XISE_AT_ACC + 4 * \word)
        .endr
        // Reading ACC has emptied it.
        restore_mword
#endif
#if XISE_HAS_CRF
        each_crf store_crf
        move_crf mfhi, 0
        store_crf 0, (XISE_AT_HI)
        move_crf mflo, 0
        store_crf 0, (XISE_AT_LO)
        load_crf 0, XISE_AT_CRF
        save_controls (XISE_AT_CRFFLAGS), crfflags
#endif
#if XISE_HAS_MALU
        save_malu
#endif
#if XISE_HAS_XY
        save_controls (XISE_AT_AGU), AGU_CONTROLS
#endif
        copy_twins T0, T1
        return
        .size   xise_context_save, . - xise_context_save

function xise_context_restore
        copy_twins T1, T0
#if XISE_HAS_XY
        restore_controls (XISE_AT_AGU), AGU_CONTROLS
#endif
#if XISE_HAS_MALU
        restore_malu
#endif
#if XISE_HAS_CRF
        load_crf 0, (XISE_AT_HI)
        load_crf 1, (XISE_AT_LO)
        load_word T0, (XISE_AT_CRFFLAGS)
        move_crf mthi, 0
        move_crf mtlo, 1
        write_control crfflags, T0
        each_crf load_crf
#endif
#if XISE_HAS_MWORD
        rsacc
        restore_mword
#endif
#if XISE_HAS_PRESENT
        restore_controls (XISE_AT_PRESENT), PRESENT_CONTROLS
#endif
#ifdef __ARC_XMMUL__
        restore_controls (XISE_AT_MMUL_OPERANDS), mmuln, mmulwords
#endif
#if XISE_HAS_MMUL
        load_word T0, (XISE_AT_MMULCTL)
        write_control mmulctl, T0
#endif
        return
        .size   xise_context_restore, . - xise_context_restore
