// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The additions and subtractions of quadratic.h, in the core's own registers.

#ifndef XISE_FIELDFOURQ_WORDS_H
#define XISE_FIELDFOURQ_WORDS_H

#include "arith-fourq/field.h"

// r = a modulo p, as (a mod 2^127) + (a >> 127). Needs a <= 2p, and gives
// r <= p.
static INLINED void fp_fold(uint32_t *r, const uint32_t *a) {
  limb last = limb_at(a, FP_LAST), carry = last >> FP_HIGH_BIT;
  UNROLLED
  for (int i = 0; i < FP_LAST; i++)
    set_limb(r, i, limb_pass_carry(&carry, limb_at(a, i)));
  set_limb(r, FP_LAST, limb_pass_carry(&carry, last & FP_LAST_MASK));
}

static INLINED void fp_add_loose(uint32_t *r, const uint32_t *a,
                                 const uint32_t *b) {
  limb carry = limb_at(b, 0);
  set_limb(r, 0, limb_pass_carry(&carry, limb_at(a, 0)));
  UNROLLED
  for (int i = 1; i < FP_LIMBS; i++)
    set_limb(r, i, limb_add(&carry, limb_at(a, i), limb_at(b, i)));
}

static INLINED void fp_sub_loose(uint32_t *r, const uint32_t *a,
                                 const uint32_t *b) {
  FP_ALIGNED negated[FP_WORDS];
  fp_negate(negated, b);
  fp_add_loose(r, a, negated);
}

static INLINED void fp_add(uint32_t *r, const uint32_t *a, const uint32_t *b) {
  FP_ALIGNED sum[FP_WORDS];
  fp_add_loose(sum, a, b);
  fp_fold(r, sum);
}

// Adds p to a negative difference, by subtracting 1 and clearing bit 127.
static INLINED void fp_sub(uint32_t *r, const uint32_t *a, const uint32_t *b) {
  limb t[FP_LIMBS], borrow = limb_at(b, 0);
  t[0] = limb_pass_borrow(&borrow, limb_at(a, 0));
  UNROLLED
  for (int i = 1; i < FP_LIMBS; i++)
    t[i] = limb_sub(&borrow, limb_at(a, i), limb_at(b, i));
  borrow = t[FP_LAST] >> FP_HIGH_BIT;
  UNROLLED
  for (int i = 0; i < FP_LAST; i++)
    set_limb(r, i, limb_pass_borrow(&borrow, t[i]));
  set_limb(r, FP_LAST, limb_pass_borrow(&borrow, t[FP_LAST]) & FP_LAST_MASK);
}

#endif
