// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_U256_MONTGOMERY_H
#define XISE_U256_MONTGOMERY_H

#include "arith-mont/modular.h"
#include "arith-u256/u256.h"

// r = a * b / 2^256 mod n, for any a and for b < n. `negated_inverse` is
// -1 / n mod 2^256, or with mmul and in plain C only the lowest limb of that.
static ALWAYS_INLINE void u256_montgomery_mul(u256 *r, const u256 *a,
                                              const u256 *b, const u256 *n,
                                              const uint32_t *negated_inverse) {
#if XISE_BACKEND == XISE_MMUL
  (void)negated_inverse;
  MMUL(r, a, b, n, U256_WORDS);
#elif XISE_BACKEND == XISE_CRF && FOR_SPEED
  // The low half of t + q * n is zero, so only its carry is needed.
  xise_crf_t t[4], u[4];
  u256 q;
  crf_product(t, a, b);
  store(&q, &(pair){t[0], t[1]});
  crf_product(u, &q, (const u256 *)negated_inverse);
  store(&q, &(pair){u[0], u[1]});
  crf_product(u, &q, n);
  pair low = {t[0], t[1]}, sum;
  add_to(&low, u[0], u[1]);
  sum.low = xise_crf_addc(t[2], u[2]);
  sum.high = xise_crf_addc(t[3], u[3]);
  store_below(r, &sum, xise_crf_addc(zero(), zero()), n);
#else
  ALIGNED_WORDS scratch[ROW_SCRATCH_WORDS(U256_WORDS)];
  xise_modular_mul_by_rows(
      r->word, a->word, b->word,
      &(modulus){n->word, NULL, negated_inverse, U256_WORDS}, scratch);
#endif
}

#endif
