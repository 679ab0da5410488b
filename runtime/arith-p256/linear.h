// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Addition, subtraction and halving in the core's own registers.

#ifndef XISE_FIELDP256_LINEAR_H
#define XISE_FIELDP256_LINEAR_H

#include "arith-p256/prime.h"

static ALWAYS_INLINE void fp_add(fp *r, const fp *a, const fp *b) {
  limb t[U256_LIMBS], carry = 0;
  UNROLLED
  for (int i = 0; i < U256_LIMBS; i++)
    t[i] = limb_add(&carry, limb_of(a, i), limb_of(b, i));
  reduce_once(r, t, carry);
}

static ALWAYS_INLINE void fp_sub(fp *r, const fp *a, const fp *b) {
  limb t[U256_LIMBS], borrow = 0;
  UNROLLED
  for (int i = 0; i < U256_LIMBS; i++)
    t[i] = limb_sub(&borrow, limb_of(a, i), limb_of(b, i));
  store_plus_p(r, t, borrow);
}

static ALWAYS_INLINE void fp_half(fp *r, const fp *a) {
  limb t[U256_LIMBS + 1];
  t[U256_LIMBS] = add_p(t, (const limb_of_words *)a->word, limb_of(a, 0) & 1);
  UNROLLED
  for (int i = 0; i < U256_LIMBS; i++)
    put_limb(r, i, t[i] >> 1 | t[i + 1] << (LIMB_BITS - 1));
}

#endif
