// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-u256/inverse.h"

#if INVERTS_BY_GCD && XISE_USE_MULTIPLIER && XISE_BACKEND != XISE_CRF
#include <stddef.h>

#include "arith-u256/digits.h"

#define DIGIT_MASK (((limb)1 << BITS) - 1)

// The bits by which each digit falls short of a limb.
enum { SPARE = LIMB_BITS - BITS };

static NOINLINE void split(number *r, const u256 *a) {
  limb rest = 0;
  NOT_UNROLLED
  for (int i = 0; i < U256_LIMBS; i++) {
    r->digit[i] =
        (signed_limb)((rest | limb_of(a, i) << SPARE * i) & DIGIT_MASK);
    rest = limb_of(a, i) >> (BITS - SPARE * i);
  }
  r->digit[U256_LIMBS] = (signed_limb)rest;
}

void xise_start_inversion(inversion *v, const u256 *a, const u256 *prime,
                          const uint32_t negated_inverse[static 4]) {
  four_numbers *now = v->now = &v->both[0];
  v->next = &v->both[1];
  split(&v->n, prime);
  split(&now->fg[0], prime);
  split(&now->fg[1], a);
  // The barrier prevents a call of memset, which X25519 otherwise does not
  // link.
  NOT_UNROLLED
  for (int i = 0; i < DIGITS; i++)
    now->de[0].digit[i] = now->de[1].digit[i] = (signed_limb)limb_opaque(0);
  now->de[1].digit[0] = 1;
  v->negated_inverse =
      (limb)((uint64_t)negated_inverse[1] << 32 | negated_inverse[0]);
  v->steps.zeta = UINT32_MAX;
}

static INLINED limb sign_of(const number *x) {
  return limb_opaque((limb)(x->digit[DIGITS - 1] >> (LIMB_BITS - 1)));
}

// r = (row[0] * x + row[1] * y + factor * n) / 2^BITS, on `count` digits of
// (x, y) = from. The division must be exact. A null n counts as 0.
static INLINED void combine(number *restrict r, const signed_limb row[static 2],
                            const number from[static 2], signed_limb factor,
                            const number *n, int count) {
  signed_double_limb sum = 0;
  UNROLLED
  for (int i = 0; i < DIGITS; i++) {
    sum += (signed_double_limb)row[0] * from[0].digit[i];
    sum += (signed_double_limb)row[1] * from[1].digit[i];
    if (n)
      sum += (signed_double_limb)factor * n->digit[i];
    if (i > 0)
      r->digit[i - 1] = (signed_limb)((limb)sum & DIGIT_MASK);
    sum >>= BITS;
    if (i > 0 && i + 1 == count)
      break;
  }
  r->digit[count - 1] = (signed_limb)sum;
}

static NOINLINE void combine_exactly(number *restrict r,
                                     const signed_limb row[static 2],
                                     const number from[static 2], int count) {
  combine(r, row, from, 0, NULL, count);
}

// r = (row[0] * x + row[1] * y) / 2^BITS modulo n. Needs -2n < x, y < n, and
// gives -2n < r < n. In effect it adds n to each negative operand, and then
// subtracts the least multiple of n that makes the division exact.
static NOINLINE void combine_modulo(number *restrict r,
                                    const signed_limb row[static 2],
                                    const number from[static 2],
                                    const inversion *v) {
  limb factor =
      ((limb)row[0] & sign_of(&from[0])) + ((limb)row[1] & sign_of(&from[1]));
  limb low = limb_opaque(low_dot(row, from[0].digit[0], from[1].digit[0]));
  factor -= (factor - low * v->negated_inverse) & DIGIT_MASK;
  combine(r, row, from, (signed_limb)factor, &v->n, DIGITS);
}

void xise_apply_round(inversion *v, const round_matrix *m, int count) {
  four_numbers *now = v->now, *next = v->next;
  v->now = next;
  v->next = now;
  combine_exactly(&next->fg[0], m->f, now->fg, count);
  combine_exactly(&next->fg[1], m->g, now->fg, count);
  combine_modulo(&next->de[0], m->f, now->de, v);
  combine_modulo(&next->de[1], m->g, now->de, v);
}

// Adds n to x if x is negative. Then negates x if the mask `negate` is all
// ones. One call brings x from (-2n, n) into (-n, n), and a second with a mask
// of 0 into [0, n).
static NOINLINE void lift(number *x, const number *n, limb negate) {
  limb negative = sign_of(x);
  signed_limb sum = 0;
  NOT_UNROLLED
  for (int i = 0; i < DIGITS; i++) {
    limb digit = (limb)x->digit[i] + ((limb)n->digit[i] & negative);
    sum = (signed_limb)((digit ^ negate) - negate) + (sum >> BITS);
    x->digit[i] = (signed_limb)((limb)sum & DIGIT_MASK);
  }
  x->digit[DIGITS - 1] = sum;
}

void xise_finish_inversion(u256 *r, inversion *v) {
  number *d = &v->now->de[0];
  lift(d, &v->n, limb_mask((limb)v->now->fg[0].digit[0] >> 1 & 1));
  lift(d, &v->n, 0);
  const signed_limb *digit = d->digit;
  NOT_UNROLLED
  for (int i = 0; i < U256_LIMBS; i++)
    put_limb(r, i,
             (limb)digit[i] >> SPARE * i | (limb)digit[i + 1]
                                               << (BITS - SPARE * i));
}
#endif
