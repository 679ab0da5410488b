// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Division of words without a divider.

#ifndef XISE_ARITHMETIC_RESTORING_H
#define XISE_ARITHMETIC_RESTORING_H

#include "../words.h"

// Returns *rest / divisor, and leaves the remainder in *rest. Like RISC-V's
// divider, it gives all ones for a divisor of 0. It takes four bits a round,
// and only as many rounds as the quotient needs.
INLINE uint32_t divide_restoring(uint32_t *rest, uint32_t divisor) {
  enum { ROUND = 4 };
  if (UNLIKELY(divisor == 0))
    return UINT32_MAX;
  uint32_t shifted = divisor, quotient = 0;
  while (shifted <= *rest >> ROUND)
    shifted <<= ROUND;
  for (;; shifted >>= ROUND, quotient <<= ROUND) {
#pragma unroll
    for (int bit = ROUND - 1; bit >= 0; bit--)
      if (*rest >> bit >= shifted) {
        KEEP_BRANCH();
        *rest -= shifted << bit;
        quotient |= 1U << bit;
      }
    if (shifted == divisor)
      return quotient;
  }
}

#endif
