// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-u256/u256.h"

uint32_t xise_u256_sub(u256 *r, const u256 *a, const u256 *b) {
  limb borrow = 0;
  NOT_UNROLLED
  for (int i = 0; i < U256_LIMBS; i++)
    put_limb(r, i, limb_sub(&borrow, limb_of(a, i), limb_of(b, i)));
  return opaque((uint32_t)borrow);
}

uint32_t xise_u256_is_below(const u256 *a, const u256 *b) {
  u256 difference;
  return xise_u256_sub(&difference, a, b);
}
