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

#define XISE_SAVE_TWIN(name, size)                                             \
  end -= (size) / 4;                                                           \
  xise_twin_copy(end, xise_twin_##name##_state(), size);
#define XISE_RESTORE_TWIN(name, size)                                          \
  end -= (size) / 4;                                                           \
  xise_twin_copy(xise_twin_##name##_state(), end, size);

static inline void xise_context_save(xise_context *context) {
  uint32_t *end = context->opaque + XISE_CONTEXT_SIZE / 4;
  XISE_EACH_TWIN(XISE_SAVE_TWIN)
}

static inline void xise_context_restore(const xise_context *context) {
  const uint32_t *end = context->opaque + XISE_CONTEXT_SIZE / 4;
  XISE_EACH_TWIN(XISE_RESTORE_TWIN)
}

#endif
