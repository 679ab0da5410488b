// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the field builds on a back end's products: encoding and inversion.

#include "field25519/field.h"

#include <xise/common.h>

#include "common/compiler.h"

const char *xise_backend(void) { return FE_BACKEND; }

void xise_fe_from_bytes(fe *r, const uint8_t bytes[static 32]) {
  for (int i = 0; i < FE_LIMBS; i++, bytes += 4)
    r->limb[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                 (uint32_t)bytes[3] << 24;
  r->limb[FE_TOP] &= FE_TOP_MASK;
  xise_fe_from_integer(r, r);
}

void xise_fe_to_bytes(uint8_t bytes[static 32], const fe *a) {
  fe x;
  xise_fe_to_integer(&x, a);
  for (int i = 0; i < FE_LIMBS; i++)
    for (int shift = 0; shift < 32; shift += 8)
      *bytes++ = (uint8_t)(x.limb[i] >> shift);
}

// r = a^(2^count) * b, for a count of at least 1.
static NOINLINE void shift_in(fe *r, const fe *a, int count, const fe *b) {
  fe power;
  xise_fe_square(&power, a);
  while (--count > 0)
    xise_fe_square(&power, &power);
  xise_fe_mul(r, &power, b);
}

// The exponent p - 2 is 250 ones and then 01011. ones_N is a^(2^N - 1).
void xise_fe_invert(fe *r, const fe *a) {
  fe a11, ones_10, ones_50, x;
  xise_fe_square(&a11, a);
  shift_in(&x, &a11, 2, a); // a^9
  xise_fe_mul(&a11, &a11, &x);
  shift_in(&x, &a11, 1, &x); // ones_5
  shift_in(&ones_10, &x, 5, &x);
  shift_in(&x, &ones_10, 10, &ones_10); // ones_20
  shift_in(&x, &x, 20, &x);             // ones_40
  shift_in(&ones_50, &x, 10, &ones_10);
  shift_in(&x, &ones_50, 50, &ones_50); // ones_100
  shift_in(&x, &x, 100, &x);            // ones_200
  shift_in(&x, &x, 50, &ones_50);       // ones_250
  shift_in(r, &x, 5, &a11);
}
