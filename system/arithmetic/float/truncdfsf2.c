// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The conversion from double to float.

#define FORMAT 32
#include "format.h"

enum { DOUBLE_BIAS = 1023, DOUBLE_MAX_EXPONENT = 2047, DOUBLE_SHIFT = 20 };

float __truncdfsf2(double value) {
  union {
    double value;
    uint64_t encoding;
  } wide = {value};
  uint32_t high = high_word(wide.encoding), low = (uint32_t)wide.encoding;
  int exponent = (int)(high << 1 >> (DOUBLE_SHIFT + 1)) + BIAS - DOUBLE_BIAS;
  enum { SHIFT = FRACTION_BITS - DOUBLE_SHIFT };
  bits significand = significand_of(high << SHIFT | low >> (32 - SHIFT));
  uint32_t rest = low << SHIFT;

  if (UNLIKELY(!is_normal(exponent)) &&
      exponent == DOUBLE_MAX_EXPONENT + BIAS - DOUBLE_BIAS &&
      (significand != LEADING_BIT || rest))
    return to_real(sign_of(high) | INFINITE | QUIET_BIT | significand);
  // A zero or subnormal double underflows with a leading bit too.
  return result(significand, rest, exponent - 1, sign_of(high));
}
