// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A round of invert.c in plain C11, with a multiplier.

#ifndef XISE_MONT_INVERT_PORTABLE_H
#define XISE_MONT_INVERT_PORTABLE_H

#include "common/limb.h"

// Any more, and the sum of three products in `combine` could overflow.
enum { STEPS_PER_HALF = XISE_WIDE_LIMBS ? 15 : 14 };
enum { STEPS_PER_WORD = 2 * STEPS_PER_HALF };
enum { STEPS_PER_ROUND = LIMB_WORDS * STEPS_PER_WORD };

// The matrix of a round.
typedef struct {
  signed_limb f[2], g[2];
} round_matrix;

// Runs STEPS_PER_HALF divsteps on s, and sets m to their transition matrix.
static NOINLINE void take_steps(matrix *m, step_state *s) {
  enum { UNROLLED_STEPS = !FOR_SPEED ? 1 : XISE_WIDE_LIMBS ? 5 : 7 };
  take_few_steps(m, s, STEPS_PER_HALF / UNROLLED_STEPS, UNROLLED_STEPS);
}

// Returns the low limb of row[0] * x + row[1] * y.
static INLINED limb low_limb(const signed_limb row[static 2], limb x, limb y) {
  return (limb)row[0] * x + (limb)row[1] * y;
}

// Runs the divsteps that the low words of f and g decide.
static INLINED round_matrix steps_of_word(step_state *s, limb f, limb g) {
  matrix first, second, both;
  s->f = (uint32_t)f;
  s->g = (uint32_t)g;
  take_steps(&first, s);
  take_steps(&second, s);
  compose(&both, &first, &second);
  return (round_matrix){{both.f[0], both.f[1]}, {both.g[0], both.g[1]}};
}

// Runs a round's divsteps, given the low limbs of f and g.
static INLINED round_matrix steps_of_limb(step_state *s, limb f, limb g) {
  round_matrix first = steps_of_word(s, f, g), both;
  if (!XISE_WIDE_LIMBS)
    return first;
  round_matrix second =
      steps_of_word(s, low_limb(first.f, f, g) >> STEPS_PER_WORD,
                    low_limb(first.g, f, g) >> STEPS_PER_WORD);
  for (int i = 0; i < 2; i++) {
    limb x = (limb)first.f[i], y = (limb)first.g[i];
    both.f[i] = (signed_limb)low_limb(second.f, x, y);
    both.g[i] = (signed_limb)low_limb(second.g, x, y);
  }
  return both;
}

// Returns sum + factor * x.
static INLINED signed_double_limb plus_product(signed_double_limb sum,
                                               signed_limb factor, limb x) {
  signed_double_limb product = (signed_double_limb)factor * x;
#if XISE_WIDE_LIMBS
  // GCC may branch on the carry of a 128-bit sum.
  limb carry = (limb)sum, low = limb_pass_carry(&carry, (limb)product);
  limb high = (limb)(sum >> LIMB_BITS) + (limb)(product >> LIMB_BITS) + carry;
  return (signed_double_limb)((double_limb)high << LIMB_BITS | low);
#else
  return sum + product;
#endif
}

static INLINED limb shifted(limb high, limb low) {
  return high << (LIMB_BITS - STEPS_PER_ROUND) | low >> STEPS_PER_ROUND;
}

// A number's top word, with its sign extended.
static INLINED limb top_limb(const uint32_t *top) {
  return (limb)(int32_t)*top;
}

// (x, y) = (rows * (x, y) + factors * n) / 2^STEPS_PER_ROUND. The divisions
// must be exact. A null n counts as 0. It overwrites the limb below x and the
// limb below y.
static INLINED void combine(uint32_t *x, uint32_t *y, const round_matrix *rows,
                            const signed_limb factors[static 2],
                            const uint32_t *n, size_t words) {
  const round_matrix by = *rows;
  signed_limb x_factor = factors[0], y_factor = factors[1];
  signed_double_limb x_sum = 0, y_sum = 0;
  limb x_low = 0, y_low = 0;
  for (const uint32_t *top = x + words; x != top;
       x += LIMB_WORDS, y += LIMB_WORDS) {
    limb x_limb = limb_at(x, 0), y_limb = limb_at(y, 0);
    x_sum = plus_product(plus_product(x_sum, by.f[0], x_limb), by.f[1], y_limb);
    y_sum = plus_product(plus_product(y_sum, by.g[0], x_limb), by.g[1], y_limb);
    if (n) {
      x_sum = plus_product(x_sum, x_factor, limb_at(n, 0));
      y_sum = plus_product(y_sum, y_factor, limb_at(n, 0));
      n += LIMB_WORDS;
    }
    set_limb(x, -1, shifted((limb)x_sum, x_low));
    set_limb(y, -1, shifted((limb)y_sum, y_low));
    x_low = (limb)x_sum;
    y_low = (limb)y_sum;
    x_sum >>= LIMB_BITS;
    y_sum >>= LIMB_BITS;
  }
  limb x_top = (limb)x_sum + low_limb(by.f, top_limb(x), top_limb(y));
  limb y_top = (limb)y_sum + low_limb(by.g, top_limb(x), top_limb(y));
  set_limb(x, -1, shifted(x_top, x_low));
  set_limb(y, -1, shifted(y_top, y_low));
  *x = (uint32_t)((signed_limb)x_top >> STEPS_PER_ROUND);
  *y = (uint32_t)((signed_limb)y_top >> STEPS_PER_ROUND);
}

// All ones if the number with this top word is negative, and else zero.
static INLINED limb negative_mask(const uint32_t *top) {
  return limb_opaque((limb)((int32_t)*top >> 31));
}

// Returns the k that makes row * (d, e) + k * n a multiple of
// 2^STEPS_PER_ROUND, and leaves the quotient in (-2n, n).
static INLINED signed_limb factor_for(const signed_limb row[static 2],
                                      const state *now, size_t words,
                                      limb negated_inverse) {
  limb factor = ((limb)row[0] & negative_mask(now->d + words)) +
                ((limb)row[1] & negative_mask(now->e + words));
  limb low = low_limb(row, limb_at(now->d, 0), limb_at(now->e, 0));
  return (signed_limb)(factor - ((factor - low * negated_inverse) &
                                 (((limb)1 << STEPS_PER_ROUND) - 1)));
}

static NOINLINE void take_round(state *now, const modulus *m,
                                uint32_t negated_inverse) {
  limb inverse = negated_inverse;
  // One more Newton iteration makes a wide limb of it.
  if (XISE_WIDE_LIMBS)
    inverse *= limb_at(m->n, 0) * inverse + 2;
  round_matrix rows =
      steps_of_limb(&now->s, limb_at(now->f, 0), limb_at(now->g, 0));
  signed_limb factors[2] = {factor_for(rows.f, now, m->words, inverse),
                            factor_for(rows.g, now, m->words, inverse)};
  combine(now->f, now->g, &rows, factors, NULL, m->words);
  combine(now->d, now->e, &rows, factors, m->n, m->words);
}

#endif
