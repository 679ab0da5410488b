// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The quotient.

#include "format.h"

// Each form of divide() takes a significand b and b <= *a < 2b. It returns
// *a * 2 * LEADING_BIT / b, and leaves *a zero only if that is exact.

#if HAS_MULTIPLIER

// Appends some bits to the quotient. They may be too small by 2, and *a is then
// so much larger. It is small enough to be computed modulo 2^FORMAT.
INLINE bits next_bits(bits quotient, bits *a, bits b, uint32_t inverse,
                      int count) {
  uint32_t leading = top_word(*a << (EXPONENT_BITS - 1));
  uint32_t digit = high_product(leading, inverse) >> (30 - count);
  *a = (*a << count) - digit * b;
  return (quotient << count) + digit;
}

INLINE bits divide(bits *a, bits b) {
  uint32_t inverse = reciprocal(top_word(b << EXPONENT_BITS));
  // The first step leaves less than 2b, as it has fewer bits than `inverse`.
  bits quotient = next_bits(0, a, b, inverse, FORMAT == 32 ? 24 : 26);
  if (FORMAT == 64)
    quotient = next_bits(quotient, a, b, inverse, 27);
#pragma nounroll
  while (UNLIKELY(*a >= b)) {
    KEEP_BRANCH();
    *a -= b;
    quotient++;
  }
  return quotient;
}

#else

// Restoring division, in rounds of several bits. It stops early if it is exact.
INLINE bits divide(bits *a, bits b) {
  enum { ROUND = FORMAT == 32 ? 5 : 3 };
  bits quotient = 0;
  do {
    quotient <<= ROUND;
    if (UNLIKELY(*a == 0))
      continue;
#pragma unroll
    for (int bit = ROUND - 1; bit >= 0; bit--) {
      if (*a >= b) {
        KEEP_BRANCH();
        *a -= b;
        quotient |= 1U << bit;
      }
      *a <<= 1;
    }
  } while (!(quotient & 2 * LEADING_BIT));
  return quotient;
}

#endif

real ROUTINE(div, 3)(real x, real y) {
  bits a = to_bits(x), b = to_bits(y);
  uint32_t sign = sign_of(a ^ b);
  int a_exponent = exponent_of(a), b_exponent = exponent_of(b);
  if (UNLIKELY(!is_normal(a_exponent)) || UNLIKELY(!is_normal(b_exponent))) {
    bool is_large = a_exponent == MAX_EXPONENT || is_zero(b);
    bool is_small = b_exponent == MAX_EXPONENT || is_zero(a);
    if ((is_large && is_small) || is_nan(a) || is_nan(b))
      return ROUTINE(xise_invalid_, )(x, y);
    if (is_large)
      return to_real(from_top_word(sign) | INFINITE);
    if (is_small)
      return to_real(from_top_word(sign));
    a_exponent = normalize_subnormal(&a, a_exponent);
    b_exponent = normalize_subnormal(&b, b_exponent);
  }

  int scale = a_exponent - b_exponent + BIAS - 1;
  SETTLE(scale);
  a = significand_of(a);
  b = significand_of(b);
  if (a < b) {
    KEEP_BRANCH();
    a <<= 1;
    scale--;
  }
  bits quotient = divide(&a, b);
  return result(quotient >> 1, (uint32_t)quotient << 31 | (a != 0), scale,
                sign);
}
