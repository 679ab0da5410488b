// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operations that strips.h specifies, in plain C11.

#ifndef XISE_MONT_STRIPS_PORTABLE_H
#define XISE_MONT_STRIPS_PORTABLE_H

#include "arith-mont/modular.h"

typedef limb strip_limb;
enum { MAX_LIMBS = 4, TOP_BIT = LIMB_BITS - 1 };
#define STEPS_PER_ITERATION(limbs)                                             \
  (!XISE_USE_MULTIPLIER ? 1 : XISE_WIDE_LIMBS ? (limbs) : 2)

static INLINED limb load_limb(const uint32_t *a) { return limb_at(a, 0); }
static INLINED void store_limb(uint32_t *r, limb a) { set_limb(r, 0, a); }
static INLINED limb zero_limb(void) { return 0; }
static INLINED limb low_total(limb a, limb b) { return a + b; }

static INLINED limb low_product(limb a, limb b) {
  limb high = 0;
  return XISE_USE_MULTIPLIER ? a * b : limb_multiply_add(&high, a, b, 0);
}

static INLINED limb step(limb *sum, const limb *held, int limbs, limb x,
                         limb t) {
  limb lowest = limb_multiply_add(&t, held[0], x, sum[0]);
  UNROLLED
  for (int i = 1; i < limbs; i++)
    sum[i - 1] = limb_multiply_add(&t, held[i], x, sum[i]);
  sum[limbs - 1] = t;
  return lowest;
}

static INLINED uint32_t add_limbs(uint32_t *t, const limb *sum, int limbs,
                                  uint32_t carry) {
  limb bit = carry & 1;
  UNROLLED
  for (int i = 0; i < limbs; i++)
    set_limb(t, i, limb_add(&bit, limb_at(t, i), sum[i]));
  return (uint32_t)bit;
}

static INLINED void add_diagonal(uint32_t *t, const uint32_t *a, size_t words,
                                 int limbs) {
  (void)limbs;
  limb below = 0, carry = 0;
  NOT_UNROLLED
  for (const uint32_t *end = a + words; a != end; a += BLOCK, t += 2 * BLOCK) {
    limb x = limb_at(a, 0), even = limb_at(t, 0), odd = limb_at(t, 1);
    set_limb(t, 0,
             limb_multiply_add(&carry, x, x, even << 1 | below >> TOP_BIT));
    limb high = (odd << 1 | even >> TOP_BIT) + carry;
    set_limb(t, 1, high);
    carry = limb_opaque(high < carry);
    below = odd;
  }
}

static INLINED void finish(uint32_t *r, uint32_t *t, uint32_t carry,
                           const uint32_t *n, size_t words, int limbs) {
  const uint32_t *upper = t + words;
  limb borrow = 0;
  NOT_UNROLLED
  for (uint32_t *less = t; less != upper;) {
    UNROLLED
    for (int i = 0; i < limbs; i++, less += BLOCK, n += BLOCK)
      store_limb(less,
                 limb_sub(&borrow, load_limb(less + words), load_limb(n)));
  }
  limb keep = limb_mask(borrow ^ carry);
  NOT_UNROLLED
  for (const uint32_t *end = r + words; r != end;) {
    UNROLLED
    for (int i = 0; i < limbs; i++, r += BLOCK, t += BLOCK, upper += BLOCK) {
      limb less = load_limb(t);
      store_limb(r, less ^ ((less ^ load_limb(upper)) & keep));
    }
  }
}

#endif
