// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-mont/modular.h"

#if XISE_BACKEND == XISE_MMUL
#define CASE(words)                                                            \
  case words:                                                                  \
    MMUL(r, a, b, n, words);                                                   \
    break;
#if MMUL_STEP == 2
#define UP_TO(words) CASE((words) - 2) CASE(words)
#else
#define UP_TO(words) CASE(words)
#endif

NOINLINE void xise_mmul_words(uint32_t *r, const uint32_t *a, const uint32_t *b,
                              const uint32_t *n, size_t words) {
  // clang-format off
  switch (words) {
    UP_TO(4) UP_TO(8) UP_TO(12) UP_TO(16)
    UP_TO(20) UP_TO(24) UP_TO(28) UP_TO(32)
#if UINTPTR_MAX > UINT32_MAX
    CASE(40) CASE(48) CASE(56) CASE(64)
#endif
  default:
    break;
  }
  // clang-format on
}
#endif
