// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The rare results, which the operations share: NaN, overflow and underflow.

#include "format.h"

real ROUTINE(xise_invalid_, )(real a, real b) {
  bits x = to_bits(a);
  if (!is_nan(x))
    x = is_nan(to_bits(b)) ? to_bits(b) : INFINITE;
  return to_real(x | QUIET_BIT);
}

real ROUTINE(xise_extreme_, )(bits significand, uint32_t rest, int scale,
                              uint32_t sign) {
  if (scale > 0)
    return to_real(from_top_word(sign) | INFINITE);
  if (scale < -FRACTION_BITS - 1)
    return to_real(from_top_word(sign));
  for (; scale < 0; scale++, significand >>= 1)
    rest = (uint32_t)significand << 31 | (rest != 0);
  return rounded(from_top_word(sign) | significand, rest);
}
