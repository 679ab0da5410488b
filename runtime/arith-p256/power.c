// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Inversion and square roots.

#include "arith-p256/field.h"

// x = x^(2^count) * factor
static NOINLINE void square_and_multiply(fp *restrict x, int count,
                                         const fp *restrict factor) {
  NOT_UNROLLED
  while (count--)
    xise_fp_square(x, x);
  xise_fp_mul_outlined(x, x, factor);
}

// x = a^(2^64 - 2^32 + 1), and ones[i] = a^(2^(2^i) - 1). That exponent, 32
// ones, 31 zeros and a one, is the top 64 bits of both p - 2 and (p + 1) / 4.
static void start(fp *restrict x, fp ones[static 6], const fp *a) {
  u256_copy(x, a);
  u256_copy(&ones[0], a);
  for (int i = 0; i < 5; i++) {
    square_and_multiply(x, 1 << i, &ones[i]);
    u256_copy(&ones[i + 1], x);
  }
  square_and_multiply(x, 32, a);
}

void xise_fp_root(fp *restrict r, const fp *a) {
  fp ones[6];
  start(r, ones, a);
  square_and_multiply(r, 96, a);
  square_and_multiply(r, 94, &xise_fp_one);
}

#if !INVERTS_BY_GCD
void xise_fp_invert_by_power(fp *r, const fp *a, fp *restrict spare) {
  // Fermat's a^(p - 2). Below its top 64 bits, the exponent has 96 zeros, 94
  // ones, and 01.
  fp ones[6];
  start(spare, ones, a);
  square_and_multiply(spare, 96 + 32, &ones[5]);
  for (int i = 5; i > 0; i--)
    square_and_multiply(spare, 1 << i, &ones[i]);
  square_and_multiply(spare, 2, a);
  u256_copy(r, spare);
}
#endif
