// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The ladder's operations on nine signed digits of 29 bits, for a core that
// multiplies and accumulates in one instruction. A column of a product then
// fits the accumulator, and needs no carries. The contracts are field.h's.
//
// A tight element's digits are in [0, 2^29), but the lowest may be up to 2^25
// outside that range. Sums and differences need tight operands.

#ifndef XISE_FIELD25519_DIGITS_H
#define XISE_FIELD25519_DIGITS_H

#include "arith-25519/field.h"

#define FE_HAS_DIGITS                                                          \
  (HAS_ACCUMULATOR && FOR_SPEED && XISE_BACKEND == XISE_PORTABLE)

enum { FE_DIGITS = 9 };

typedef struct {
  int32_t digit[FE_DIGITS];
} fe_digits;

// Conversions. xise_digits_to_fe needs a tight element.
void xise_digits_from_fe(fe_digits *r, const fe *a);
void xise_digits_to_fe(fe *r, const fe_digits *a);

// Here b is the difference of two tight elements, and r is for a
// multiplication.
void xise_digits_add_times_a24(fe_digits *r, const fe_digits *a,
                               const fe_digits *b);
void xise_digits_mul(fe_digits *r, const fe_digits *a, const fe_digits *b);
void xise_digits_square(fe_digits *r, const fe_digits *a);

#define xise_digits_queue_mul(q, r, a, b) xise_digits_mul(r, a, b)
#define xise_digits_queue_square(q, r, a) xise_digits_square(r, a)

static ALWAYS_INLINE void xise_digits_sub(fe_digits *r, const fe_digits *a,
                                          const fe_digits *b) {
  FULLY_UNROLLED
  for (int i = 0; i < FE_DIGITS; i++)
    r->digit[i] = a->digit[i] - b->digit[i];
}

// 2^261 modulo p.
enum { FE_DIGITS_WRAP = 19 << 6 };

static ALWAYS_INLINE void xise_digits_add_sub(fe_digits *restrict sum,
                                              fe_digits *difference,
                                              const fe_digits *a,
                                              const fe_digits *b) {
  // This multiple of p centres two of the sum's digits on zero. That keeps
  // every column of a product below 7.3 * 2^60.
  static const int32_t centring[FE_DIGITS] = {
      FE_DIGITS_WRAP, 0, 0, -(1 << 29), 1, 0, 0, 0, -(1 << 29)};
  FULLY_UNROLLED
  for (int i = 0; i < FE_DIGITS; i++) {
    int32_t x = a->digit[i], y = b->digit[i];
    sum->digit[i] = x + y + centring[i];
    difference->digit[i] = x - y;
  }
}

static ALWAYS_INLINE void xise_digits_select(fe_digits *r, const fe_digits *a,
                                             const fe_digits *b,
                                             uint32_t take_b) {
  limb_choice which = choice_of(take_b);
  FULLY_UNROLLED
  for (int i = 0; i < FE_DIGITS; i++)
    r->digit[i] = (int32_t)select_limb((uint32_t)a->digit[i],
                                       (uint32_t)b->digit[i], which);
}

#endif
