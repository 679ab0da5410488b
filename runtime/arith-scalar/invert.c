// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-scalar/scalar.h"
#include "common/carry.h"

#if !INVERTS_BY_GCD
enum { WINDOW = XISE_SMALL ? 2 : 4 };

// Fermat's a^(n - 2), by sliding windows. The exponent is public.
NOINLINE void xise_scalar_invert_by_power(u256 *r, const u256 *a,
                                          const order *o) {
  static const u256 two = {{2}};
  u256 odd_power[1 << (WINDOW - 1)], exponent;
  xise_scalar_times_r(&odd_power[0], a, o);
  xise_scalar_mul(r, &odd_power[0], &odd_power[0], o);
  for (int i = 1; i < 1 << (WINDOW - 1); i++)
    xise_scalar_mul(&odd_power[i], &odd_power[i - 1], r, o);

  xise_u256_sub(&exponent, &o->n, &two);
  *r = o->one;
  for (int top = 256; top > 0;) {
    // The window is the exponent's bits `low` to top - 1: a single zero, or an
    // odd number of up to WINDOW bits.
    int low = top - 1;
    uint32_t window = 0, bits = 0;
    for (int i = top - 1; i >= 0 && i >= top - WINDOW; i--) {
      bits = 2 * bits + bit_of(exponent.word, i);
      if (!bits)
        break;
      if (bits & 1)
        window = bits, low = i;
    }
    for (; top > low; top--)
      xise_scalar_mul(r, r, r, o);
    if (window)
      xise_scalar_mul(r, r, &odd_power[window / 2], o);
  }
}
#endif
