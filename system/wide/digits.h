// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A step of long division, by Möller and Granlund's method: "Improved division
// by invariant integers", 2011.

#ifndef XISE_WIDE_DIGITS_H
#define XISE_WIDE_DIGITS_H

#include "common/multiply.h"
#include "wide.h"

// Divides *high * 2^32 + low, and leaves the remainder in *high. The divisor is
// above *high and has its top bit set. The reciprocal is the low digit of
// (2^64 - 1) / divisor.
static inline uint32_t divide_digits(uint32_t *high, uint32_t low,
                                     uint32_t divisor, uint32_t reciprocal) {
  uint32_t quotient = 0;
  uint32_t fraction = multiply_add(&quotient, reciprocal, *high, low);
  quotient += *high + 1;
  uint32_t rest = low - multiply_low(quotient, divisor);
  uint32_t is_above = 0 - (uint32_t)(rest > fraction);
  rest += divisor & is_above;
  uint32_t is_below = 0 - (uint32_t)(rest >= divisor);
  *high = rest - (divisor & is_below);
  return quotient + is_above - is_below;
}

// The high digit of (high * 2^32 + low) << shift, for a shift below 32.
static inline uint32_t shifted(uint32_t high, uint32_t low, word shift) {
  return high << shift | low >> 1 >> (31 - shift);
}

#endif
