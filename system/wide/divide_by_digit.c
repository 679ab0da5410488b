// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Division by a short constant.

#include "digits.h"

// q = x / (divisor >> shift), where the length counts digits of 32 bits.
void __xise_wide_divide_by_digit(uint32_t *q, const uint32_t *x, size_t length,
                                 word divisor, word reciprocal, word shift) {
  uint32_t digit = x[length - 1], rest = shifted(0, digit, shift);
  while (length--) {
    uint32_t next = length ? x[length - 1] : 0;
    q[length] = divide_digits(&rest, shifted(digit, next, shift),
                              (uint32_t)divisor, (uint32_t)reciprocal);
    digit = next;
  }
}
