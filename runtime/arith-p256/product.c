// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Multiplication and squaring for the portable and mword back ends.

#include "arith-p256/field.h"

#if XISE_BACKEND == XISE_MWORD && !FP_IS_INLINE
#include "arith-p256/mword.h"

void xise_fp_mul(IN_X fp *r, IN_X const fp *a, const fp *b) { fp_mul(r, a, b); }

#elif XISE_BACKEND == XISE_PORTABLE
#include "arith-p256/prime.h"
#include "arith-u256/product.h"

// Montgomery reduction: r = t / R mod p. Needs t < p * R, and gives r < p. It
// overwrites t.
static INLINED void reduce(fp *r, limb t[static 2 * U256_LIMBS]) {
#if XISE_WIDE_LIMBS || HAS_CARRY_FLAG
  clear_low_half(t);
  limb carry = 0;
  FULLY_UNROLLED
  for (int i = 0; i < U256_LIMBS; i++)
    t[i] = limb_add(&carry, t[i], t[U256_LIMBS + i]);
  reduce_once(r, t, carry);
#else
  reduce_once(r, t + U256_WORDS, clear_words(t));
#endif
}

void xise_fp_mul(fp *r, const fp *a, const fp *b) {
  limb t[2 * U256_LIMBS];
  wide_product(t, a, b);
  reduce(r, t);
}

#if SQUARES_FASTER
void xise_fp_square(fp *r, const fp *a) {
  limb t[2 * U256_LIMBS];
  wide_square(t, a);
  reduce(r, t);
}
#endif
#endif
