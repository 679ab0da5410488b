// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Multiplication and squaring in plain C11.

#include "arith-25519/field.h"

#if XISE_BACKEND == XISE_PORTABLE
#include "arith-25519/fold.h"
#include "arith-u256/product.h"

// r = t modulo p, for any 512-bit t: its low half plus 38 times its high half.
// r is below 2^256, but not always below p.
static INLINED void reduce(fe *r, const limb t[static 2 * U256_LIMBS]) {
  const limb *high = t + U256_LIMBS;
  fe_pass pass = start_sum(t[TOP_LIMB] + wide_times_38(high[TOP_LIMB]));
  UNROLLED
  for (int i = 0; i < TOP_LIMB; i++)
    put_limb(r, i, limb_add_wide(&pass.carry, wide_times_38(high[i]), t[i]));
  put_limb(r, TOP_LIMB, pass.top + pass.carry);
}

void xise_fe_mul(fe *r, const fe *a, const fe *b) {
  limb t[2 * U256_LIMBS];
  wide_product(t, a, b);
  reduce(r, t);
}

#if SQUARES_FASTER
void xise_fe_square(fe *r, const fe *a) {
  limb t[2 * U256_LIMBS];
  wide_square(t, a);
  reduce(r, t);
}
#endif
#endif
