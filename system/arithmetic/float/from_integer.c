// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The conversion from an integer. The build gives its NAME.

#include "format.h"
#include "integer.h"

real NAME(integer x) {
  if (UNLIKELY(x == 0))
    return 0;
  uint32_t sign = IS_SIGNED ? (uint32_t)(x >> (INTEGER - 32)) & TOP_BIT : 0;
  if (sign)
    x = 0 - x;
  int scale = BIAS + INTEGER - 2 - normalize(&x);

  uint64_t aligned = (uint64_t)x << (64 - INTEGER);
  bits significand = (bits)(aligned >> (63 - FRACTION_BITS));
  uint64_t lost = aligned << (FRACTION_BITS + 1);
  bits truncated = encode(sign, scale, significand);
  if (INTEGER <= FRACTION_BITS)
    return to_real(truncated);
  return rounded(truncated, high_word(lost) | ((uint32_t)lost != 0));
}
