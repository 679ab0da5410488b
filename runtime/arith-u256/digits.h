// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Modular inversion by Bernstein and Yang's divsteps, on a core's multiplier.
//
// With n as the modulus, (f, g, d, e) starts as (n, a, 0, 1). Throughout,
// f = d * a and g = e * a modulo n, and -2n < d, e < n. At the end f is 1 or -1
// unless a is 0, so the inverse is d or -d. A round takes a digit's worth of
// steps on the lowest digits of f and g, and applies their matrix to all four.

#ifndef XISE_U256_DIGITS_H
#define XISE_U256_DIGITS_H

#include "arith-u256/steps.h"
#include "arith-u256/u256.h"

enum { BITS = 30 * LIMB_WORDS, DIGITS = 256 / BITS + 1 };

// A signed integer in base 2^BITS, least significant digit first. The last
// digit is signed, and the others are in [0, 2^BITS).
typedef struct {
  signed_limb digit[DIGITS];
} number;

typedef struct {
  number fg[2], de[2];
} four_numbers;

typedef struct {
  number n;
  limb negated_inverse;
  step_state steps;
  // A round reads `now` and writes `next`, and exchanges the two.
  four_numbers *now, *next, both[2];
} inversion;

// As `matrix`, for a whole round.
typedef struct {
  signed_limb f[2], g[2];
} round_matrix;

void xise_start_inversion(inversion *v, const u256 *a, const u256 *prime,
                          const uint32_t negated_inverse[static 4]);

// Applies a round's matrix, to only the lowest `count` digits of f and g, at
// least two. The last of those counts as signed.
void xise_apply_round(inversion *v, const round_matrix *m, int count);

// r = the inverse. It reads only the lowest digit of f.
void xise_finish_inversion(u256 *r, inversion *v);

// Returns row[0] * x + row[1] * y, modulo a limb's range.
static INLINED limb low_dot(const signed_limb row[static 2], signed_limb x,
                            signed_limb y) {
  return (limb)row[0] * (limb)x + (limb)row[1] * (limb)y;
}

#endif
