// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_U256_INVERSE_H
#define XISE_U256_INVERSE_H

#include "arith-u256/u256.h"

// Whether this build has xise_u256_invert. The others take Fermat's
// a^(prime - 2), which is faster or smaller for them.
#define INVERTS_BY_GCD                                                         \
  (!XISE_SMALL && (XISE_USE_MULTIPLIER || XISE_BACKEND != XISE_MWORD))

// r = 1 / a mod prime, or 0 if a is 0, in constant time. These are plain
// integers, not in Montgomery form. Needs an odd prime, a < prime, and the
// words of -1 / prime mod 2^128. Gives r < prime. r may be a.
void xise_u256_invert(u256 *r, const u256 *a, const u256 *prime,
                      const uint32_t negated_inverse[static 4]);

// The same for a public a. The CRF's constant-time code is as fast.
#define INVERTS_PUBLIC_FASTER (INVERTS_BY_GCD && XISE_BACKEND != XISE_CRF)
void xise_u256_invert_vartime(u256 *r, const u256 *a, const u256 *prime,
                              const uint32_t negated_inverse[static 4]);

static ALWAYS_INLINE void u256_invert(u256 *r, const u256 *a, const u256 *prime,
                                      const uint32_t negated_inverse[static 4],
                                      secrecy of_a) {
#if INVERTS_PUBLIC_FASTER
  if (of_a == PUBLIC) {
    xise_u256_invert_vartime(r, a, prime, negated_inverse);
    return;
  }
#endif
  (void)of_a;
  xise_u256_invert(r, a, prime, negated_inverse);
}

#endif
