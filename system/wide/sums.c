// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Sums and differences. They return the carry or the borrow.

#include "wide.h"

typedef unsigned _BitInt(129) with_carry;

word __xise_wide_add(chunk *r, const chunk *a, const chunk *b, size_t length) {
  bool carry = false;
  for (; length; length--) {
    with_carry sum = (with_carry)*a++ + *b++ + (with_carry)carry;
    *r++ = (chunk)sum;
    carry = sum >> 128;
  }
  return carry;
}

word __xise_wide_subtract(chunk *r, const chunk *a, const chunk *b,
                          size_t length) {
  bool borrow = false;
  for (; length; length--) {
    with_carry difference = (with_carry)*a++ - *b++ - (with_carry)borrow;
    *r++ = (chunk)difference;
    borrow = difference >> 128;
  }
  return borrow;
}
