// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A context where the twins are all there is. Include <xise/context.h>.

#ifndef XISE_INTRIN_TWIN_CONTEXT_H
#define XISE_INTRIN_TWIN_CONTEXT_H

#include "layout.h"
#include "state.h"
#include "words.h"

static inline void xise_context_init(xise_context *context) {
  for (int i = 0; i < XISE_CONTEXT_SIZE / 4; i++)
    context->opaque[i] = 0;
}

static inline void xise_context_save(xise_context *context) {
  xise_twin_copy(&context->opaque[XISE_AT_TWIN_PRESENT / 4],
                 xise_twin_present_state(), XISE_TWIN_PRESENT_SIZE);
  xise_twin_copy(&context->opaque[XISE_AT_TWIN_MWORD / 4],
                 xise_twin_mword_state(), XISE_TWIN_MWORD_SIZE);
  xise_twin_copy(&context->opaque[XISE_AT_TWIN_CRF / 4], xise_twin_crf_state(),
                 XISE_TWIN_CRF_SIZE);
  xise_twin_copy(&context->opaque[XISE_AT_TWIN_LUT / 4], xise_twin_lut_state(),
                 XISE_TWIN_LUT_SIZE);
  xise_twin_copy(&context->opaque[XISE_AT_TWIN_AGU / 4], xise_twin_agu_state(),
                 XISE_TWIN_AGU_SIZE);
  xise_twin_copy(&context->opaque[XISE_AT_TWIN_MALU / 4],
                 xise_twin_malu_state(), XISE_TWIN_MALU_SIZE);
}

static inline void xise_context_restore(const xise_context *context) {
  xise_twin_copy(xise_twin_present_state(),
                 &context->opaque[XISE_AT_TWIN_PRESENT / 4],
                 XISE_TWIN_PRESENT_SIZE);
  xise_twin_copy(xise_twin_mword_state(),
                 &context->opaque[XISE_AT_TWIN_MWORD / 4],
                 XISE_TWIN_MWORD_SIZE);
  xise_twin_copy(xise_twin_crf_state(), &context->opaque[XISE_AT_TWIN_CRF / 4],
                 XISE_TWIN_CRF_SIZE);
  xise_twin_copy(xise_twin_lut_state(), &context->opaque[XISE_AT_TWIN_LUT / 4],
                 XISE_TWIN_LUT_SIZE);
  xise_twin_copy(xise_twin_agu_state(), &context->opaque[XISE_AT_TWIN_AGU / 4],
                 XISE_TWIN_AGU_SIZE);
  xise_twin_copy(xise_twin_malu_state(),
                 &context->opaque[XISE_AT_TWIN_MALU / 4], XISE_TWIN_MALU_SIZE);
}

#endif
