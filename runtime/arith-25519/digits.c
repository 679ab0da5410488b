// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-25519/digits.h"

#if FE_HAS_DIGITS
enum { BITS = 29, MASK = (1 << BITS) - 1, LAST = FE_DIGITS - 1 };

void xise_digits_from_fe(fe_digits *r, const fe *a) {
  uint32_t rest = 0;
  NOT_UNROLLED
  for (int i = 0; i < U256_WORDS; i++) {
    r->digit[i] = (int32_t)((rest | a->word[i] << 3 * i) & MASK);
    rest = a->word[i] >> (BITS - 3 * i);
  }
  r->digit[LAST] = (int32_t)rest;
}

// It folds the bits from 2^255 up, and adds p in case the rest is negative.
void xise_digits_to_fe(fe *r, const fe_digits *a) {
  enum { TOP_BITS = 255 - LAST * BITS };
  fe_digits x = *a;
  int32_t sum = 19 * ((x.digit[LAST] >> TOP_BITS) - 1);
  x.digit[LAST] = (x.digit[LAST] & ((1 << TOP_BITS) - 1)) + (1 << TOP_BITS);
  NOT_UNROLLED
  for (int i = 0; i < FE_DIGITS; i++, sum >>= BITS)
    x.digit[i] = (sum += x.digit[i]) & MASK;
  NOT_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    r->word[i] = (uint32_t)x.digit[i] >> 3 * i | (uint32_t)x.digit[i + 1]
                                                     << (BITS - 3 * i);
}

static ALWAYS_INLINE int32_t take_digit(int64_t *sum) {
  int32_t digit = (int32_t)(*sum & MASK);
  *sum >>= BITS;
  return digit;
}

// The last column comes first, so that what it wraps around can be carried.
void xise_digits_add_times_a24(fe_digits *r, const fe_digits *a,
                               const fe_digits *b) {
  int64_t sum = a->digit[LAST] + (int64_t)b->digit[LAST] * 121666;
  int32_t last = take_digit(&sum);
  sum = (int32_t)sum * FE_DIGITS_WRAP;
  FULLY_UNROLLED
  for (int i = 0; i < LAST; i++) {
    sum = (int32_t)sum + a->digit[i] + (int64_t)b->digit[i] * 121666;
    r->digit[i] = take_digit(&sum);
  }
  r->digit[LAST] = last + (int32_t)sum;
}

// Adds column k of a * b. For a square, b is twice a.
static ALWAYS_INLINE void add_column(int64_t *sum, const fe_digits *a,
                                     const fe_digits *b, int k, int is_square) {
  FULLY_UNROLLED
  for (int i = 0; i < FE_DIGITS; i++) {
    int j = k - i;
    if (j >= (is_square ? i : 0) && j < FE_DIGITS)
      *sum += (int64_t)a->digit[i] * (is_square && j == i ? a : b)->digit[j];
  }
}

// The upper columns come first, and their digits wrap around into the others.
static ALWAYS_INLINE void multiply(fe_digits *r, const fe_digits *a,
                                   const fe_digits *b, int is_square) {
  int32_t upper[FE_DIGITS + 1], lowest = 0;
  int64_t sum = 0;
  FULLY_UNROLLED
  for (int i = 0; i < FE_DIGITS; i++) {
    add_column(&sum, a, b, LAST + i, is_square);
    upper[i] = take_digit(&sum);
  }
  upper[FE_DIGITS] = (int32_t)sum;
  sum = 0;
  FULLY_UNROLLED
  for (int i = 0; i < LAST; i++) {
    add_column(&sum, a, b, i, is_square);
    sum += (int64_t)upper[i + 1] * FE_DIGITS_WRAP;
    *(i ? &r->digit[i] : &lowest) = take_digit(&sum);
  }
  sum += upper[0] + (int64_t)upper[FE_DIGITS] * FE_DIGITS_WRAP;
  r->digit[LAST] = take_digit(&sum);
  r->digit[0] = lowest + (int32_t)sum * FE_DIGITS_WRAP;
}

void xise_digits_mul(fe_digits *r, const fe_digits *a, const fe_digits *b) {
  const fe_digits x = *a, y = *b;
  multiply(r, &x, &y, 0);
}

void xise_digits_square(fe_digits *r, const fe_digits *a) {
  fe_digits x = *a, twice;
  FULLY_UNROLLED
  for (int i = 0; i < FE_DIGITS; i++)
    twice.digit[i] = (int32_t)opaque(2 * (uint32_t)x.digit[i]);
  multiply(r, &x, &twice, 1);
}
#endif
