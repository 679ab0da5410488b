// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Modular inversion for any length, by the divsteps of arith-u256/steps.h.
//
// (f, g, d, e) starts as (n, a, 0, 1). Throughout, f = d * a and g = e * a
// modulo n. At the end g is 0, and f is gcd(a, n) or its negative. All four are
// in two's complement, with one word more than n.
//
// Each back end supplies take_round, which runs STEPS_PER_ROUND divsteps and
// keeps -2n < d, e < n. To update d and e, a round adds n to each that is
// negative, applies the transition matrix, and subtracts the least multiple of
// n that makes the division exact.

#include "arith-mont/modular.h"

#if !INVERTS_BY_MMUL
#include "arith-u256/steps.h"
#include "common/bytes.h"

// The words between two numbers in scratch: the top word of the lower one, and
// three that a round may overwrite as it shifts the upper one down.
enum { GAP = 4 };

typedef struct {
  uint32_t *f, *g, *d, *e;
  step_state s;
  int32_t steps_left;
} state;

#if XISE_BACKEND == XISE_CRF
#include "arith-mont/invert_crf.h"
#elif !XISE_USE_MULTIPLIER
#include "arith-mont/invert_soft.h"
#else
#include "arith-mont/invert_portable.h"
#endif

// Adds n to x if x is negative. Two calls bring x from (-2n, n) into [0, n).
static void lift(uint32_t *x, const modulus *m) {
  x[m->words] += xise_words_add(x, x, m->n, x[m->words] >> 31, m->words);
}

uint32_t xise_modular_invert(uint32_t *r, const uint32_t *a, const modulus *m,
                             uint32_t *scratch) {
  size_t words = m->words, stride = words + GAP;
  memset(scratch, 0, INVERT_SCRATCH_WORDS(words) * sizeof *scratch);
  state now = {.f = scratch + GAP, .s.zeta = UINT32_MAX};
  now.g = now.f + stride;
  now.d = now.g + stride;
  now.e = now.d + stride;
  memcpy(now.f, m->n, words * sizeof *r);
  memcpy(now.g, a, words * sizeof *r);
  now.e[0] = 1;

  // Wuille's bound on the divsteps is (45907 * bits + 26313) / 19929, which is
  // below 74 * words + 2.
  uint32_t negated_inverse = negated_inverse_of(m->n[0]);
  now.steps_left = (int32_t)multiply_low(74, (uint32_t)words) + 2;
  for (; now.steps_left > 0; now.steps_left -= STEPS_PER_ROUND)
    take_round(&now, m, negated_inverse);

  lift(now.d, m);
  lift(now.d, m);
  uint32_t *negated = now.e, sign = sign_mask(now.f[words]);
  xise_words_sub(negated, m->n, now.d, words);
  // excess is 0 exactly if f is 1 or -1. The inverse is then d or n - d.
  uint32_t excess = now.f[0] ^ (sign | 1);
  for (size_t i = 1; i < words; i++)
    excess |= now.f[i] ^ sign;
  uint32_t exists = xise_ct_nonzero(excess) ^ 1, mask = mask_of(exists);
  for (size_t i = 0; i < words; i++)
    r[i] = (now.d[i] ^ ((now.d[i] ^ negated[i]) & sign)) & mask;
  return exists;
}
#else
uint32_t xise_modular_invert(uint32_t *r, const uint32_t *a, const modulus *m,
                             uint32_t *scratch) {
  return xise_invert_with(r, a, m, scratch, xise_modular_mul);
}
#endif
