// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arithmetic modulo any odd n, in constant time, with R = 2^(32 * words). A
// result may be the same array as an operand.

#ifndef XISE_MONT_MODULAR_H
#define XISE_MONT_MODULAR_H

#include "common/backend.h"
#include "common/compiler.h"
#include "common/multiply.h"

// The words that the back end multiplies at once. Beyond the length of one
// mmul, a multiplier is the faster.
#if XISE_BACKEND == XISE_PORTABLE ||                                           \
    (XISE_BACKEND == XISE_MMUL && XISE_USE_MULTIPLIER)
#define BLOCK 1
#elif XISE_BACKEND == XISE_CRF
#define BLOCK 4
#elif XISE_BACKEND == XISE_MWORD
#define BLOCK 8
#else
#define BLOCK 16
#endif

// mmul takes so many words as a whole, if they are a multiple of the step. Each
// length is an instruction of its own, or in partial mode a loop.
enum { MMUL_WORDS = 32 };
#ifdef XISE_MMUL_PARTIAL
#define MMUL_STEP 4
#else
#define MMUL_STEP 2
#endif

typedef struct {
  // `inverse` is -1 / n modulo a block. mmul needs n aligned as a register is.
  const uint32_t *n, *r_squared, *inverse;
  // One of the values of modular_words().
  size_t words;
} modulus;

static inline size_t modular_words(size_t at_least) {
  size_t step =
      XISE_BACKEND == XISE_MMUL && at_least <= MMUL_WORDS ? MMUL_STEP : BLOCK;
  return (at_least + step - 1) & (0 - step);
}

// -1 / n mod 2^32. -n is right modulo 8, and each of Newton's steps doubles the
// bits that are.
static inline uint32_t negated_inverse_of(uint32_t n) {
  uint32_t x = 0 - n;
  for (int bits = 3; bits < 32; bits *= 2)
    x = multiply_low(x, multiply_low(n, x) + 2);
  return x;
}

#define ALIGNED_WORDS                                                          \
  _Alignas(XISE_BACKEND == XISE_CRF ? 16 : sizeof(uintptr_t)) uint32_t
#define SCRATCH_WORDS(words) ((words) + 3 * BLOCK)

// r = a * b / R mod n, for any a and a b below n. It leaves secrets in scratch.
void xise_modular_mul(uint32_t *r, const uint32_t *a, const uint32_t *b,
                      const modulus *m, uint32_t *scratch);

// For operands below n.
void xise_modular_add(uint32_t *r, const uint32_t *a, const uint32_t *b,
                      const modulus *m);
void xise_modular_sub(uint32_t *r, const uint32_t *a, const uint32_t *b,
                      const modulus *m);

// r = 1 / a mod n, for an a below n: plain numbers, not Montgomery's. Returns
// 1, or 0 with zeros in r if there is no inverse. That is as secret as a. It
// needs no r_squared, and leaves secrets in scratch. For a prime n on a core
// with an extension but no multiplier, the power n - 2 is faster.
#define INVERT_SCRATCH_WORDS(words) (4 * (words) + 20)
uint32_t xise_modular_invert(uint32_t *r, const uint32_t *a, const modulus *m,
                             uint32_t *scratch);

// r = x mod n, for x = carry * R + a below 2n.
void xise_modular_reduce(uint32_t *r, const uint32_t *a, uint32_t carry,
                         const modulus *m);

// r = a + b or a - b, where b counts only if `take_b` is 1. Both return the
// carry or the borrow.
uint32_t xise_words_add(uint32_t *r, const uint32_t *a, const uint32_t *b,
                        uint32_t take_b, size_t words);
uint32_t xise_words_sub(uint32_t *r, const uint32_t *a, const uint32_t *b,
                        size_t words);

// r = a * b + small, modulo a block. r may be b.
void xise_block_mul(uint32_t *r, const uint32_t *a, const uint32_t *b,
                    uint32_t small);

#if XISE_BACKEND == XISE_MMUL
// The multiply_row of product.c, for longer numbers.
void xise_mmul_row(uint32_t *r, uint32_t *high, const uint32_t *t,
                   const uint32_t *a, const uint32_t *block, size_t words);

// The product of up to MMUL_WORDS words. It uses 2 * words of scratch on RV64.
void xise_modular_mmul(uint32_t *r, const uint32_t *a, const uint32_t *b,
                       const modulus *m, uint32_t *scratch);
#endif

#endif
