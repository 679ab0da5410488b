// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The exponentiations for inversion and for square roots.

#include "arith-25519/field.h"

// x = x^(2^count) * factor
static NOINLINE void square_and_multiply(IN_X fe *restrict x, int count,
                                         const fe *restrict factor) {
  NOT_UNROLLED
  while (count--)
    xise_fe_square(x, x);
  xise_fe_mul_outlined(x, x, factor);
}

// The exponent 2^252 - 3 is 250 ones and then 01. The loop builds the ones from
// the bits of 250: after each iteration, spare = a^(2^(250 >> bit) - 1).
void xise_fe_power_p58(fe *r, const fe *a, fe *restrict spare) {
  fe before;
  u256_copy(spare, a);
  for (int bit = 6; bit >= 0; bit--) {
    u256_copy(&before, spare);
    square_and_multiply(spare, 250 >> (bit + 1), &before);
    if (250 >> bit & 1)
      square_and_multiply(spare, 1, a);
  }
  square_and_multiply(spare, 2, a);
  u256_copy(r, spare);
}

#if !FE_INVERTS_BY_GCD
// Fermat's a^(p - 2), where p - 2 = 8 * ((p - 5) / 8) + 3.
void xise_fe_invert_by_power(fe *r, const fe *a, fe *restrict spare) {
  fe unused;
  xise_fe_power_p58(&unused, a, spare);
  square_and_multiply(spare, 2, a);
  square_and_multiply(spare, 1, a);
  u256_copy(r, spare);
}
#endif
