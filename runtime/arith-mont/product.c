// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Chooses the code for a Montgomery multiplication or squaring, by the length.

#include "arith-mont/modular.h"

#if FOR_SPEED && (XISE_BACKEND == XISE_PORTABLE || XISE_BACKEND == XISE_CRF)
#include "arith-mont/strips.h"

// These define the multiplication, the reduction and the squaring for strips of
// `limbs` limbs. `length` is either `words` or a constant, which gives less
// code.
#define PRODUCT(limbs, length)                                                 \
  static NOINLINE void product_##limbs(uint32_t *t, const uint32_t *a,         \
                                       const uint32_t *b, size_t words) {      \
    (void)words;                                                               \
    multiply_in_strips(t, a, b, length, limbs);                                \
  }                                                                            \
  static NOINLINE void reduce_##limbs(uint32_t *r, uint32_t *t,                \
                                      const modulus *m, size_t words) {        \
    (void)words;                                                               \
    reduce_in_strips(r, t, m, length, limbs);                                  \
  }
#define SQUARE(limbs, length)                                                  \
  static NOINLINE void square_##limbs(uint32_t *t, const uint32_t *a,          \
                                      size_t words) {                          \
    (void)words;                                                               \
    square_in_strips(t, a, length, limbs);                                     \
  }

// SQUARES and PRODUCTS call WITH(limbs, condition) for each width of strip, the
// fastest first. The first whose condition holds is used.
#if XISE_BACKEND == XISE_CRF
PRODUCT(2, 8)
PRODUCT(3, words)
PRODUCT(4, words)
PRODUCT(8, words)
SQUARE(2, 8)
SQUARE(4, words)
SQUARE(8, words)

// For 1 to 128 words. Without a multiplier, % 12 may call __mulsi3, which the
// library must not link. Every third bit of the mask is set.
static inline int is_multiple_of_12(size_t words) {
  return words % 4 == 0 && (UINT32_C(0x24924924) >> (words / 4 - 1) & 1);
}

#define SQUARES(WITH)                                                          \
  WITH(2, m->words == 8) WITH(8, m->words % 32 == 0) WITH(4, m->words % 16 == 0)
#define PRODUCTS(WITH) SQUARES(WITH) WITH(3, is_multiple_of_12(m->words))
#elif defined(__riscv_32e) || !XISE_USE_MULTIPLIER
PRODUCT(2, words)
SQUARE(2, words)
#define SQUARES(WITH) WITH(2, m->words % 2 == 0)
#define PRODUCTS SQUARES
#elif XISE_WIDE_LIMBS
PRODUCT(3, words)
PRODUCT(4, words)
SQUARE(3, words)
SQUARE(4, words)
#define SQUARES(WITH) WITH(4, m->words % 8 == 0) WITH(3, m->words % 6 == 0)
#define PRODUCTS SQUARES
#else
PRODUCT(4, words)
SQUARE(4, words)
#define SQUARES(WITH) WITH(4, m->words % 4 == 0)
#define PRODUCTS SQUARES
#endif
#else
#define SQUARES(WITH)
#define PRODUCTS(WITH)
#endif

#define MULTIPLY(limbs, fits)                                                  \
  if (fits) {                                                                  \
    product_##limbs(scratch, a, b, m->words);                                  \
    reduce_##limbs(r, scratch, m, m->words);                                   \
    return;                                                                    \
  }
#define MULTIPLY_BY_ITSELF(limbs, fits)                                        \
  if (fits) {                                                                  \
    square_##limbs(scratch, a, m->words);                                      \
    reduce_##limbs(r, scratch, m, m->words);                                   \
    return;                                                                    \
  }

void xise_modular_mul(uint32_t *r, const uint32_t *a, const uint32_t *b,
                      const modulus *m, uint32_t *scratch) {
#if XISE_BACKEND == XISE_MMUL
  if (is_one_mmul(m->words))
    modular_mmul(r, a, b, m, scratch);
  else
    xise_pieces_mul(r, a, b, m, scratch);
#else
  PRODUCTS(MULTIPLY)
  xise_modular_mul_by_rows(r, a, b, m, scratch);
#endif
}

void xise_modular_square(uint32_t *r, const uint32_t *a, const modulus *m,
                         uint32_t *scratch) {
  SQUARES(MULTIPLY_BY_ITSELF)
  xise_modular_mul(r, a, a, m, scratch);
}
