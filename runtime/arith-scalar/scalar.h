// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arithmetic modulo the prime order n of a curve's group, in constant time,
// with R = 2^256. Every result is below n, and may be the same object as an
// operand.

#ifndef XISE_SCALAR_H
#define XISE_SCALAR_H

#include "arith-u256/inverse.h"

typedef struct {
  // one = R mod n, r_squared = R^2 mod n, and inverse = -1 / n mod R.
  u256 n, one, r_squared, inverse;
} order;

// r = a * b / R mod n, for any a and for b < n.
void xise_scalar_mul(u256 *r, const u256 *a, const u256 *b, const order *o);

// r = (a + b) mod n, for a, b < n.
void xise_scalar_add(u256 *r, const u256 *a, const u256 *b, const order *o);

// r = a * R mod n, for any a.
void xise_scalar_times_r(u256 *r, const u256 *a, const order *o);

// r = a mod n, for any a.
void xise_scalar_reduce(u256 *r, const u256 *a, const order *o);

// r = R / a mod n, or 0 if a is 0, for a < n. So for a plain a, r is the
// inverse in Montgomery form.
void xise_scalar_invert_by_power(u256 *r, const u256 *a, const order *o);

// The same, by the build's fastest method. For a PUBLIC a, the time may vary.
static ALWAYS_INLINE void xise_scalar_invert(u256 *r, const u256 *a,
                                             const order *o, secrecy of_a) {
#if INVERTS_BY_GCD
  u256_invert(r, a, &o->n, o->inverse.word, of_a);
  xise_scalar_times_r(r, r, o);
#else
  (void)of_a;
  xise_scalar_invert_by_power(r, a, o);
#endif
}

#endif
