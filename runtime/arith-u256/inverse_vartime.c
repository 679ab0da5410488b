// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Inversion of a public number, whose time depends on it.

#include "arith-u256/inverse.h"

#if INVERTS_PUBLIC_FASTER && XISE_USE_MULTIPLIER
#include "arith-u256/digits.h"

// The position of the lowest set bit, by a de Bruijn sequence.
static INLINED int trailing_zeros(uint32_t x) {
  static const uint8_t position[32] = {
      0,  1, 2,  6,  3,  11, 7,  16, 4,  14, 12, 21, 8,  23, 17, 26,
      31, 5, 10, 15, 13, 20, 22, 25, 30, 9,  19, 24, 29, 18, 28, 27};
  return position[(x & (0 - x)) * UINT32_C(0x04653adf) >> 27];
}

// Runs 30 divsteps in the variant where delta starts at 1, so zeta is -delta. A
// run of halvings takes one shift, and then one multiple of f clears as many
// bits of g as the steps up to the next exchange would, at most six.
static NOINLINE matrix take_30_steps(step_state *s) {
  int32_t zeta = (int32_t)s->zeta;
  uint32_t f = s->f, g = s->g, u = 1, v = 0, q = 0, r = 1;
  for (uint32_t end = UINT32_C(1) << 30;;) {
    int zeros = trailing_zeros(g | end);
    g >>= zeros;
    u <<= zeros;
    v <<= zeros;
    zeta -= zeros;
    end >>= zeros;
    if (end == 1)
      break;
    if (zeta < 0) {
      uint32_t old_f = f, old_u = u, old_v = v;
      zeta = -zeta;
      f = g, u = q, v = r;
      g = 0 - old_f, q = 0 - old_u, r = 0 - old_v;
    }
    // f * (f * f - 2) is -1 / f modulo 64.
    uint32_t mask = (zeta < 5 ? (UINT32_C(2) << zeta) - 1 : 63) & (end - 1);
    uint32_t multiple = g * f * (f * f - 2) & mask;
    g += multiple * f;
    q += multiple * u;
    r += multiple * v;
  }
  s->zeta = (uint32_t)zeta;
  return (matrix){{(int32_t)u, (int32_t)v}, {(int32_t)q, (int32_t)r}};
}

#include "arith-u256/round_body.h"

static int is_zero(const number *x, int count) {
  while (count--)
    if (x->digit[count])
      return 0;
  return 1;
}

static int is_only_sign(signed_limb digit) { return digit == 0 || digit == -1; }

// Moves the sign that is the last of `count` digits into the digit below.
static void shorten(number *x, int count) {
  x->digit[count - 2] += x->digit[count - 1] * ((signed_limb)1 << BITS);
}

NOINLINE void
xise_u256_invert_vartime(u256 *r, const u256 *a, const u256 *prime,
                         const uint32_t negated_inverse[static 4]) {
  inversion v;
  xise_start_inversion(&v, a, prime, negated_inverse);
  for (int count = DIGITS; !is_zero(&v.now->fg[1], count);) {
    take_round(&v, count);
    number *f = &v.now->fg[0], *g = f + 1;
    if (count > 2 && is_only_sign(f->digit[count - 1]) &&
        is_only_sign(g->digit[count - 1])) {
      shorten(f, count);
      shorten(g, count--);
    }
  }
  xise_finish_inversion(r, &v);
}

#elif INVERTS_PUBLIC_FASTER
#include "arith-u256/montgomery.h"

// Without a multiplier, Kaliski's method is faster. Each Montgomery product
// with a power of two undoes up to 256 of its halvings.
NOINLINE void
xise_u256_invert_vartime(u256 *r, const u256 *a, const u256 *prime,
                         const uint32_t negated_inverse[static 4]) {
  u256 u = *prime, v = *a, spare;
  *r = v;
  if (xise_u256_is_zero(r))
    return;
  int32_t halvings = xise_almost_invert_vartime(r->word, u.word, v.word,
                                                spare.word, U256_WORDS);
  for (; halvings > 0; halvings -= 256) {
    uint32_t bit = halvings > 256 ? 0 : (uint32_t)(256 - halvings);
    u = (u256){{0}};
    u.word[bit / 32] = UINT32_C(1) << bit % 32;
    u256_montgomery_mul(r, &u, r, prime, negated_inverse);
  }
}
#endif
