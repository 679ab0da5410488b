// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Where each piece of state lies in an xise_context, in bytes. The twins have
// room of their own, as one program may mix files with and without an
// extension. Only the state of xuser is never both in the core and in memory.

#ifndef XISE_INTRIN_LAYOUT_H
#define XISE_INTRIN_LAYOUT_H

#include "state.h"

#define XISE_AT_CRF 0
#define XISE_AT_HI (XISE_AT_CRF + 32 * 16)
#define XISE_AT_LO (XISE_AT_HI + 16)
#define XISE_AT_CRFFLAGS (XISE_AT_LO + 16)
#define XISE_AT_MMULCTL (XISE_AT_CRFFLAGS + 4)
#define XISE_AT_PRESENT (XISE_AT_MMULCTL + 4) // BLK, IBLK, KEY
#define XISE_AT_FE (XISE_AT_PRESENT + 8 * 4)
#define XISE_AT_ACC (XISE_AT_FE + 8 * 4)
#define XISE_AT_USER (XISE_AT_ACC + 9 * 4)
#define XISE_USER_WORDS 40

// ARC's own state comes early, as its stores reach only 1,020 bytes.
#ifdef __arc__
#define XISE_AT_MMUL_OPERANDS (XISE_AT_USER + 4 * XISE_USER_WORDS)
#define XISE_AT_AGU (XISE_AT_MMUL_OPERANDS + 8) // pointers, offsets, modifiers
#define XISE_AT_TWIN_PRESENT (XISE_AT_AGU + 24 * 4)
#else
#define XISE_AT_TWIN_PRESENT (XISE_AT_USER + 4 * XISE_USER_WORDS)
#endif

#define XISE_AT_TWIN_MWORD (XISE_AT_TWIN_PRESENT + XISE_TWIN_PRESENT_SIZE)
#define XISE_AT_TWIN_CRF (XISE_AT_TWIN_MWORD + XISE_TWIN_MWORD_SIZE)
#define XISE_AT_TWIN_LUT (XISE_AT_TWIN_CRF + XISE_TWIN_CRF_SIZE)
#define XISE_AT_TWIN_AGU (XISE_AT_TWIN_LUT + XISE_TWIN_LUT_SIZE)
#define XISE_AT_TWIN_MALU (XISE_AT_TWIN_AGU + XISE_TWIN_AGU_SIZE)

// No ARC core has the MALU.
#ifdef __arc__
#define XISE_AT_END (XISE_AT_TWIN_MALU + XISE_TWIN_MALU_SIZE)
#else
#define XISE_AT_POLY (XISE_AT_TWIN_MALU + XISE_TWIN_MALU_SIZE)
#define XISE_AT_MALU (XISE_AT_POLY + 44) // m1 to m31
#define XISE_AT_END (XISE_AT_MALU + 31 * 44)
#endif

// X(name, offset, size) for the state of each twin, xise_NAME_state.
#define XISE_EACH_TWIN(X)                                                      \
  X(present, XISE_AT_TWIN_PRESENT, XISE_TWIN_PRESENT_SIZE)                     \
  X(mword, XISE_AT_TWIN_MWORD, XISE_TWIN_MWORD_SIZE)                           \
  X(crf, XISE_AT_TWIN_CRF, XISE_TWIN_CRF_SIZE)                                 \
  X(lut, XISE_AT_TWIN_LUT, XISE_TWIN_LUT_SIZE)                                 \
  X(agu, XISE_AT_TWIN_AGU, XISE_TWIN_AGU_SIZE)                                 \
  X(malu, XISE_AT_TWIN_MALU, XISE_TWIN_MALU_SIZE)

#endif
