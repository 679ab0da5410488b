// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The comparisons. The caller compares each result with 0 in the way that the
// routine's name says, which must fail for a NaN unless it is `ne`.

#include "format.h"

#define QUOTED(name) #name
#define ALIAS(name) __attribute__((alias(QUOTED(name))))

// is_nan(), but the top word decides for a finite number.
INLINE bool is_unordered(bits x) {
  if (FORMAT == 32)
    return (bits)(x << 1) > INFINITE << 1;
  if (LIKELY(top_word(x) << 1 < top_word(INFINITE) << 1))
    return false;
  KEEP_BRANCH();
  return is_nan(x);
}

// Negative, zero or positive as a is below, equal to or above b.
INLINE int compare(bits a, bits b, int unordered) {
  if (UNLIKELY(is_unordered(a)) || UNLIKELY(is_unordered(b)))
    return unordered;
  // Negative if a is, and never 0.
  int away_from_zero = (int)(top_word(a) | 1);
  if (UNLIKELY(sign_of(a ^ b)))
    return UNLIKELY(is_zero(a | b)) ? 0 : away_from_zero;
  uint32_t a_part = top_word(a), b_part = top_word(b);
  if (FORMAT == 32 || LIKELY(a_part != b_part))
    return sign_of(a) ? (int)(b_part - a_part) : (int)(a_part - b_part);
  if ((uint32_t)a == (uint32_t)b)
    return 0;
  return (uint32_t)a > (uint32_t)b ? away_from_zero : -away_from_zero;
}

int ROUTINE(le, 2)(real a, real b) {
  return compare(to_bits(a), to_bits(b), 1);
}

int ROUTINE(ge, 2)(real a, real b) {
  return compare(to_bits(a), to_bits(b), -1);
}

int ROUTINE(eq, 2)(real x, real y) {
  bits a = to_bits(x), b = to_bits(y);
  if (a != b) {
    KEEP_BRANCH();
    return !is_zero(a | b);
  }
  return is_unordered(a);
}

int ROUTINE(unord, 2)(real a, real b) {
  return is_unordered(to_bits(a)) || is_unordered(to_bits(b));
}

int ROUTINE(lt, 2)(real a, real b) ALIAS(ROUTINE(le, 2));
int ROUTINE(cmp, 2)(real a, real b) ALIAS(ROUTINE(le, 2));
int ROUTINE(gt, 2)(real a, real b) ALIAS(ROUTINE(ge, 2));
int ROUTINE(ne, 2)(real a, real b) ALIAS(ROUTINE(eq, 2));
