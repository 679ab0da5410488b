// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "mont/modular.h"

#if XISE_BACKEND == XISE_MMUL
#include "common/bytes.h"

#define CASE(words)                                                            \
  case words:                                                                  \
    MMUL(r, a, b, n, words);                                                   \
    break;
#if MMUL_STEP == 2
#define UP_TO(words) CASE((words) - 2) CASE(words)
#else
#define UP_TO(words) CASE(words)
#endif

static NOINLINE void multiply(uint32_t *r, const uint32_t *a, const uint32_t *b,
                              const uint32_t *n, size_t words) {
  switch (words) {
    UP_TO(4)
    UP_TO(8)
    UP_TO(12) UP_TO(16) UP_TO(20) UP_TO(24) UP_TO(28) UP_TO(32) default : break;
  }
}

void xise_modular_mmul(uint32_t *r, const uint32_t *a, const uint32_t *b,
                       const modulus *m, uint32_t *scratch) {
#if UINTPTR_MAX > UINT32_MAX
  // The caller's arrays may not be aligned to 8.
  size_t size = m->words * sizeof *r;
  memcpy(scratch, a, size);
  memcpy(scratch + m->words, b, size);
  multiply(scratch, scratch, scratch + m->words, m->n, m->words);
  memcpy(r, scratch, size);
#else
  (void)scratch;
  multiply(r, a, b, m->n, m->words);
#endif
}

#if BLOCK > 1
// Modulo R - 1, R is 1. So mmul gives the plain product of two half lengths.
void xise_mmul_row(uint32_t *r, uint32_t *high, const uint32_t *t,
                   const uint32_t *a, const uint32_t *block, size_t words) {
  ALIGNED_WORDS factor[2 * BLOCK] = {0}, ones[2 * BLOCK], sum[2 * BLOCK];
  uint32_t carry[BLOCK] = {0};
  memcpy(factor, block, sizeof carry);
  memset(ones, 0xff, sizeof ones);
  for (size_t i = 0; i < words; i += BLOCK) {
    memcpy(sum, a + i, sizeof carry);
    memset(sum + BLOCK, 0, sizeof carry);
    multiply(sum, sum, factor, ones, 2 * BLOCK);
    uint32_t over = xise_words_add(sum, sum, carry, 1, BLOCK);
    over += xise_words_add(r + i, sum, t + i, 1, BLOCK);
    memset(carry, 0, sizeof carry);
    carry[0] = over;
    xise_words_add(carry, carry, sum + BLOCK, 1, BLOCK);
  }
  memcpy(high, carry, sizeof carry);
}
#endif
#endif
