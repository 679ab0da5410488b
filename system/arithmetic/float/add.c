// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The sum. It adds the smaller operand's significand to the larger one's
// encoding, which is then the result unless the exponent has changed.

#include "format.h"

// Shifts *x right by at most FRACTION_BITS + 2, and returns the rest.
INLINE uint32_t shift_right(bits *x, int shift) {
  uint32_t low = (uint32_t)*x;
#if FORMAT == 32
  *x >>= shift;
#else
  uint32_t high = high_word(*x);
  if (UNLIKELY(shift >= 32)) {
    shift -= 32;
    *x = high >> shift;
    return lost_right(high, shift) | low >> shift |
           (lost_right(low, shift) != 0);
  }
  *x = join(high >> shift, lost_right(high, shift) | low >> shift);
#endif
  return lost_right(low, shift);
}

INLINE bool has_exponent_of(bits x, bits other) {
  return (top_word(x) ^ top_word(other)) >> EXPONENT_SHIFT == 0;
}

// |a| + addend, with a's sign.
INLINE real add(bits a, int exponent, bits addend, uint32_t rest) {
  bits sum = a + addend;
  if (has_exponent_of(sum, a))
    return rounded(sum, rest);
  if (UNLIKELY(exponent == MAX_EXPONENT - 1))
    return to_real(from_top_word(sign_of(a)) | INFINITE);
  // What lies above the next power of two counts half.
  bits power = (a & ~(LEADING_BIT - 1)) + LEADING_BIT;
  return rounded(power + ((sum - power) >> 1),
                 (uint32_t)sum << 31 | (rest != 0));
}

// |a| - subtrahend, which is not negative, with a's sign.
INLINE real subtract(bits a, int exponent, bits subtrahend, uint32_t rest) {
  bits difference = a - subtrahend - (rest != 0);
  rest = 0 - rest;
  if (has_exponent_of(difference, a))
    return rounded(difference, rest);

  // The leading bit is gone, and the fraction is all that is left.
  bits left = difference & (LEADING_BIT - 1);
  if (left & LEADING_BIT >> 1 && LIKELY(exponent > 1))
    return rounded(difference + left + (rest >> 31) - LEADING_BIT, rest << 1);

  // The exponents differed by at most 1, so the result is exact.
  left = left << 1 | rest >> 31;
  if (left == 0)
    return 0;
  int scale = exponent + EXPONENT_BITS - 2 - normalize(&left);
  left >>= EXPONENT_BITS;
  if (UNLIKELY(scale < 0))
    return ROUTINE(xise_extreme_, )(left, 0, scale, sign_of(a));
  return to_real(encode(sign_of(a), scale, left));
}

real ROUTINE(add, 3)(real x, real y) {
  bits a = to_bits(x), b = to_bits(y);
  int exponent = exponent_of(a), shift = exponent - exponent_of(b);
  uint32_t signs = top_word(a ^ b);
  if (shift <= 0 && (LIKELY(shift < 0) || (a & ~SIGN_BIT) < (b & ~SIGN_BIT))) {
    exchange(&a, &b);
    exponent -= shift;
    shift = -shift;
  }

  bool is_difference = signs & TOP_BIT;
  if (UNLIKELY(exponent == MAX_EXPONENT)) {
    if (is_nan(a) || (a ^ b) == SIGN_BIT)
      return ROUTINE(xise_invalid_, )(to_real(a), to_real(a));
    return to_real(a);
  }
  if (UNLIKELY(shift > FRACTION_BITS + 2))
    return to_real(a);

  bits small = significand_of(b);
  if (UNLIKELY(shift == exponent)) {
    small -= LEADING_BIT;
    if (exponent == 0 && !is_difference)
      return to_real(a + small);
    if (exponent == 0)
      return (a ^ b) == SIGN_BIT ? 0 : to_real(a - small);
    shift--;
  }

  uint32_t rest = shift_right(&small, shift);
  return is_difference ? subtract(a, exponent, small, rest)
                       : add(a, exponent, small, rest);
}
