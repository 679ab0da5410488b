// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// fp_mul of quadratic.h, in plain C.

#ifndef XISE_FIELDFOURQ_PORTABLE_H
#define XISE_FIELDFOURQ_PORTABLE_H

#include "arith-fourq/words.h"
#include "arith-u256/product.h"
#include "common/schoolbook.h"

// t = a * b, for any four-word operands. t overlaps neither.
static INLINED void fp_wide_product(limb t[static 2 * FP_LIMBS],
                                    const uint32_t *a, const uint32_t *b) {
#if XISE_USE_MULTIPLIER
  limbs_product(t, a, b, FP_LIMBS);
#else
  xise_u128_karatsuba(t, a, b);
#endif
}

// With a * b = high * 2^128 + low, a * b / 2 = high + low / 2 modulo p. Halving
// moves both bit 0 and bit 127 of low to 2^126. If both are set, they add up to
// 2^127 = 1, which is the first carry. As high < p, the sum is below 2p.
static INLINED void fp_mul(uint32_t *r, const uint32_t *a, const uint32_t *b) {
  limb t[2 * FP_LIMBS];
  FP_ALIGNED sum[FP_WORDS];
  fp_wide_product(t, a, b);
  limb lowest = t[0] << FP_HIGH_BIT;
  limb carry = (lowest & t[FP_LAST]) >> FP_HIGH_BIT;
  UNROLLED
  for (int i = 0; i < FP_LAST; i++)
    set_limb(
        sum, i,
        limb_add(&carry, t[FP_LIMBS + i], t[i] >> 1 | t[i + 1] << FP_HIGH_BIT));
  set_limb(sum, FP_LAST,
           limb_add(&carry, t[FP_LIMBS + FP_LAST], (t[FP_LAST] ^ lowest) >> 1));
  fp_fold(r, sum);
}

#endif
