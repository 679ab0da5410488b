// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Division of 64 bits, by schoolbook steps on the core's divider. compiler-rt
// finds one bit at a time. Like compiler-rt's, its time depends on its
// operands.

#include "udivmoddi4.h"

enum { HALF = 16, WORD = 32 };

// Divides *rest * 2^16 + next by the divisor, and leaves the remainder in
// *rest. With next < 2^16, *rest < divisor and divisor >= 2^31, the quotient
// has 16 bits, and that by the divisor's upper half is never too small, and
// seldom too large.
static inline uint32_t next_half(uint32_t *rest, uint32_t next,
                                 uint32_t divisor) {
  uint32_t quotient = *rest / (divisor >> HALF);
  int64_t left = (int64_t)(((uint64_t)*rest << HALF | next) -
                           (uint64_t)quotient * divisor);
  for (; left < 0; left += divisor)
    quotient--;
  *rest = (uint32_t)left;
  return quotient;
}

// dividend / divisor, where that has 32 bits and divisor >= 2^31.
static uint32_t next_word(uint64_t dividend, uint32_t divisor) {
  uint32_t rest = (uint32_t)(dividend >> WORD), low = (uint32_t)dividend;
  uint32_t upper = next_half(&rest, low >> HALF, divisor);
  return upper << HALF | next_half(&rest, low & UINT16_MAX, divisor);
}

static uint64_t by_word(uint64_t dividend, uint32_t divisor) {
  uint32_t high = (uint32_t)(dividend >> WORD), low = (uint32_t)dividend;
  if (high == 0)
    return low / divisor;
  uint32_t upper = high / divisor;
  uint64_t rest = (uint64_t)(high - upper * divisor) << WORD | low;
  int shift = __builtin_clz(divisor);
  return (uint64_t)upper << WORD | next_word(rest << shift, divisor << shift);
}

// For 2^32 <= divisor <= dividend. Dividing by the divisor's leading 32 bits
// gives the quotient or one more. Halving the dividend keeps that step's result
// within a word.
static uint32_t by_pair(uint64_t dividend, uint64_t divisor) {
  int shift = __builtin_clz((uint32_t)(divisor >> WORD));
  uint32_t leading = (uint32_t)(divisor << shift >> WORD);
  uint32_t least =
      (next_word(dividend >> 1, leading) >> (WORD - 1 - shift)) - 1;
  return least + (dividend - least * divisor >= divisor);
}

uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor,
                      uint64_t *remainder) {
  uint64_t quotient = 0;
  if (divisor >> WORD == 0)
    quotient = by_word(dividend, (uint32_t)divisor);
  else if (dividend >= divisor)
    quotient = by_pair(dividend, divisor);
  if (remainder)
    *remainder = dividend - quotient * divisor;
  return quotient;
}
