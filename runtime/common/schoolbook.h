// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Full products of numbers that fit the registers, in constant time. `count` is
// a constant. The operands are words that are aligned for limbs, and t has
// 2 * count limbs.

#ifndef XISE_SCHOOLBOOK_H
#define XISE_SCHOOLBOOK_H

#include "common/limb.h"

// t = a * b
static INLINED void limbs_product(limb *t, const uint32_t *a, const uint32_t *b,
                                  int count) {
  UNROLLED
  for (int i = 0; i < count; i++)
    t[i] = 0;
  UNROLLED
  for (int i = 0; i < count; i++) {
    limb carry = 0;
    UNROLLED
    for (int j = 0; j < count; j++)
      t[i + j] =
          limb_multiply_add(&carry, limb_at(a, i), limb_at(b, j), t[i + j]);
    t[i + count] = carry;
  }
}

// t = a^2
static INLINED void limbs_square(limb *t, const uint32_t *a, int count) {
  // The products of two different limbs, once each.
  t[0] = 0;
  UNROLLED
  for (int i = 0; i < count; i++) {
    limb carry = 0;
    UNROLLED
    for (int j = 0; j < count; j++)
      if (j > i)
        t[i + j] = limb_multiply_add(&carry, limb_at(a, i), limb_at(a, j),
                                     i == 0 ? 0 : t[i + j]);
    t[i + count] = carry;
  }

  // Double that, and add the square of each limb.
  limb carry = 0, below = 0;
  UNROLLED
  for (int i = 0; i < count; i++) {
    limb *two = &t[i + i];
    limb low = two[0] << 1 | below >> (LIMB_BITS - 1);
    limb high = two[1] << 1 | two[0] >> (LIMB_BITS - 1);
    below = two[1];
    two[0] = limb_multiply_add(&carry, limb_at(a, i), limb_at(a, i), low);
    two[1] = limb_add_wide(&carry, 0, high);
  }
}

#endif
