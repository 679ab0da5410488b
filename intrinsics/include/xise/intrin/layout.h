// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The bytes that each piece of state takes in a context, of either type.
//
// The state in the core fills a context upwards from its start, and the state
// in memory downwards from its end. Neither leaves a gap for what the program
// lacks. One program may have both an extension and its twin, as it may mix
// files with and without the extension. Only the XISE_STATE variables are never
// both in the core and in memory.

#ifndef XISE_INTRIN_LAYOUT_H
#define XISE_INTRIN_LAYOUT_H

#include "state.h"

#define XISE_CRF_BYTES (34 * 16 + 4) // c0 to c31, HI, LO; the carry
#define XISE_PRESENT_BYTES (8 * 4)   // BLK, IBLK, KEY
#define XISE_MWORD_BYTES (17 * 4)    // FE, ACC
#define XISE_USER_BYTES (40 * 4)     // at most

#ifdef __arc__
#define XISE_MMUL_BYTES (3 * 4) // mmulctl, mmuln, mmulwords
#define XISE_MALU_BYTES 0
#define XISE_XY_BYTES (24 * 4) // pointers, offsets, modifiers
#else
#define XISE_MMUL_BYTES 4
#define XISE_MALU_BYTES (32 * 44) // POLY, m1 to m31
#define XISE_XY_BYTES 0
#endif

// X(name, size) for the state of each twin, xise_NAME_state.
#define XISE_EACH_TWIN(X)                                                      \
  X(present, XISE_TWIN_PRESENT_SIZE)                                           \
  X(mword, XISE_TWIN_MWORD_SIZE)                                               \
  X(crf, XISE_TWIN_CRF_SIZE)                                                   \
  X(lut, XISE_TWIN_LUT_SIZE)                                                   \
  X(agu, XISE_TWIN_AGU_SIZE)                                                   \
  X(malu, XISE_TWIN_MALU_SIZE)

#endif
