// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The product.

#include "format.h"

// Each form of multiply() takes two encodings of normal numbers. It returns the
// product of their significands over 2 * LEADING_BIT, and sets the rest.

#if HAS_MULTIPLIER && FORMAT == 32

INLINE bits multiply(bits a, bits b, uint32_t *rest) {
  uint64_t product = (uint64_t)top_significand_of(a) * significand_of(b);
  *rest = (uint32_t)product;
  return high_word(product);
}

#elif HAS_MULTIPLIER

// The high words have 21 bits, so the two middle products add up without a
// carry.
INLINE bits multiply(bits a, bits b, uint32_t *rest) {
  uint64_t a_low = (uint32_t)a, a_high = high_word(significand_of(a));
  uint64_t b_low = (uint32_t)b, b_high = high_word(significand_of(b));
  uint64_t low = a_low * b_low;
  uint64_t middle = a_low * b_high + a_high * b_low + high_word(low);
  uint64_t high = a_high * b_high + high_word(middle);
  *rest = (uint32_t)middle << EXPONENT_BITS | ((uint32_t)low != 0);
  return high << EXPONENT_BITS | (uint32_t)middle >> (32 - EXPONENT_BITS);
}

#else

// Shifts and additions, by digits of b from the lowest. a is split into limbs
// that leave room for a digit, so that no addition carries. A float has only
// the low limb.
enum {
  LIMB_BITS = FORMAT == 32 ? 24 : 26,
  DIGIT_BITS = FORMAT == 32 ? 8 : 5,
  DIGIT_MASK = (1 << DIGIT_BITS) - 1,
  // Makes b a whole number of digits.
  PADDING = FORMAT == 32 ? 0 : 2,
};

INLINE bits multiply(bits a, bits b, uint32_t *rest) {
  // Low digits of zero, which most constants have, cost little.
  if ((bits)(a << FORMAT / 2) == 0)
    exchange(&a, &b);
  bits digits = significand_of(b) << PADDING;
  if ((bits)(b << FORMAT / 2) == 0)
    digits >>= FORMAT / 2 / DIGIT_BITS * DIGIT_BITS;
  while (!(digits & DIGIT_MASK))
    digits >>= DIGIT_BITS;

  uint32_t a_low = (uint32_t)significand_of(a) & ((1U << LIMB_BITS) - 1);
  uint32_t a_high = (uint32_t)(significand_of(a) >> LIMB_BITS);
  uint32_t low = 0, high = 0;
  *rest = 0;
  do {
#pragma unroll
    for (int bit = 0; bit < DIGIT_BITS; bit++)
      if (digits >> bit & 1) {
        // There are too few registers to keep the shifted limbs.
        SETTLE(a_low);
        low += a_low << bit;
        if (FORMAT == 64)
          SETTLE(a_high);
        high += a_high << bit;
      }
    *rest = low << (32 - DIGIT_BITS) | (*rest != 0);
    low = (low >> DIGIT_BITS) + (high << (32 - DIGIT_BITS) >> (32 - LIMB_BITS));
    high >>= DIGIT_BITS;
    digits >>= DIGIT_BITS;
  } while (digits);
  return ((bits)high << LIMB_BITS) + low;
}

#endif

real ROUTINE(mul, 3)(real x, real y) {
  bits a = to_bits(x), b = to_bits(y);
  uint32_t sign = sign_of(a ^ b);
  int a_exponent = exponent_of(a), b_exponent = exponent_of(b);
  if (UNLIKELY(!is_normal(a_exponent)) || UNLIKELY(!is_normal(b_exponent))) {
    bool has_zero = is_zero(a) || is_zero(b);
    if (UNLIKELY(a_exponent == MAX_EXPONENT || b_exponent == MAX_EXPONENT)) {
      if (has_zero || is_nan(a) || is_nan(b))
        return ROUTINE(xise_invalid_, )(x, y);
      return to_real(from_top_word(sign) | INFINITE);
    }
    if (has_zero)
      return to_real(from_top_word(sign));
    a_exponent = normalize_subnormal(&a, a_exponent);
    b_exponent = normalize_subnormal(&b, b_exponent);
  }

  int scale = a_exponent + b_exponent - BIAS;
  SETTLE(scale);
  uint32_t rest;
  bits product = multiply(a, b, &rest);
  if (!(product & LEADING_BIT)) {
    KEEP_BRANCH();
    product = product << 1 | rest >> 31;
    rest <<= 1;
    scale--;
  }
  return result(product, rest, scale, sign);
}
