// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "field25519/portable.h"

#include "field25519/linear.h"
#include "field25519/pass.h"

// r = the low half of a product, plus 38 times its high half.
static ALWAYS_INLINE void fold(fe *r, const uint32_t t[static 2 * FE_LIMBS]) {
  const uint32_t *high = t + FE_LIMBS;
  fe_pass pass = fe_start_sum(t[FE_TOP] + wide_times_38(high[FE_TOP]));
  UNROLLED
  for (int i = 0; i < FE_TOP; i++)
    r->limb[i] = add_wide(&pass.carry, wide_times_38(high[i]), t[i]);
  r->limb[FE_TOP] = pass.top + pass.carry;
}

void xise_fe_mul(fe *r, const fe *a, const fe *b) {
  uint32_t t[2 * FE_LIMBS];
  UNROLLED
  for (int i = 0; i < FE_LIMBS; i++) {
    uint32_t carry = 0;
    UNROLLED
    for (int j = 0; j < FE_LIMBS; j++)
      t[i + j] =
          multiply_add(&carry, a->limb[i], b->limb[j], i == 0 ? 0 : t[i + j]);
    t[i + FE_LIMBS] = carry;
  }
  fold(r, t);
}

void xise_fe_square(fe *r, const fe *a) {
  // The products of two different limbs, once each.
  uint32_t t[2 * FE_LIMBS];
  t[0] = 0;
  UNROLLED
  for (int i = 0; i < FE_LIMBS; i++) {
    uint32_t carry = 0;
    UNROLLED
    for (int j = 0; j < FE_LIMBS; j++)
      if (j > i)
        t[i + j] =
            multiply_add(&carry, a->limb[i], a->limb[j], i == 0 ? 0 : t[i + j]);
    t[i + FE_LIMBS] = carry;
  }

  // Twice those, plus the limbs' squares.
  uint32_t carry = 0, below = 0;
  UNROLLED
  for (int i = 0; i < FE_LIMBS; i++) {
    uint32_t *pair = &t[i + i];
    uint32_t low = pair[0] << 1 | below >> 31;
    uint32_t high = pair[1] << 1 | pair[0] >> 31;
    below = pair[1];
    pair[0] = multiply_add(&carry, a->limb[i], a->limb[i], low);
    pair[1] = add_wide(&carry, 0, high);
  }
  fold(r, t);
}

// r = (a mod 2^255) + small.
static void add_small(fe *r, const fe *a, uint32_t small) {
  for (int i = 0; i < FE_TOP; i++)
    r->limb[i] = add_wide(&small, 0, a->limb[i]);
  r->limb[FE_TOP] = (a->limb[FE_TOP] & FE_TOP_MASK) + small;
}

void xise_fe_to_integer(fe *r, const fe *a) {
  // With its top bit folded in, x is below 2p. It is p or more exactly when
  // x + 19 reaches 2^255, and that sum without its top bit is then x - p.
  uint32_t folded = times_19(opaque(a->limb[FE_TOP] >> 31));
  fe x, sum;
  add_small(&x, a, folded);
  add_small(&sum, a, folded + 19);
  uint32_t too_large = opaque(0 - (sum.limb[FE_TOP] >> 31));
  sum.limb[FE_TOP] &= FE_TOP_MASK;
  xise_fe_select(r, &x, &sum, too_large);
}
