// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The conversion from float to double.

#define FORMAT 32
#include "format.h"

enum { DOUBLE_BIAS = 1023, DOUBLE_MAX_EXPONENT = 2047, DOUBLE_SHIFT = 20 };

double __extendsfdf2(float value) {
  bits x = to_bits(value);
  uint32_t high = sign_of(x);
  int exponent = exponent_of(x);
  if (UNLIKELY(!is_normal(exponent))) {
    if (is_zero(x)) {
      exponent = BIAS - DOUBLE_BIAS;
    } else if (exponent == 0) {
      exponent = normalize_subnormal(&x, 0);
    } else {
      exponent = DOUBLE_MAX_EXPONENT + BIAS - DOUBLE_BIAS;
      x |= is_nan(x) ? QUIET_BIT : 0;
    }
  }
  high |= (uint32_t)(exponent + DOUBLE_BIAS - BIAS) << DOUBLE_SHIFT |
          x << (32 - FRACTION_BITS) >> (32 - DOUBLE_SHIFT);
  union {
    uint64_t encoding;
    double value;
  } wide = {join(high, x << (32 - FRACTION_BITS + DOUBLE_SHIFT))};
  return wide.value;
}
