// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Inversion in constant time.

#include "arith-u256/inverse.h"

#if INVERTS_BY_GCD && (!XISE_USE_MULTIPLIER || XISE_BACKEND == XISE_CRF)
#include "arith-mont/modular.h"

// Here the code for any length is faster.
NOINLINE void xise_u256_invert(u256 *r, const u256 *a, const u256 *prime,
                               const uint32_t negated_inverse[static 4]) {
  ALIGNED_WORDS scratch[INVERT_SCRATCH_WORDS(U256_WORDS)];
  const modulus m = {prime->word, NULL, negated_inverse, U256_WORDS};
#if INVERTS_BY_MMUL
  xise_invert_with(r->word, a->word, &m, scratch, modular_mmul);
#else
  xise_modular_invert(r->word, a->word, &m, scratch);
#endif
}

#elif INVERTS_BY_GCD
#include "arith-u256/digits.h"

// Wuille has shown that 590 divsteps bring g to 0 for any 0 <= g <= f < 2^256.
enum { ROUNDS = (590 + BITS - 1) / BITS };

// Unrolling saves 4% of an inversion, which shows only beside fast products.
enum { UNROLLS_STEPS = FOR_SPEED && XISE_BACKEND != XISE_PORTABLE };

static NOINLINE void take_15_steps(matrix *m, step_state *s) {
  take_few_steps(m, s, UNROLLS_STEPS ? 1 : 5, UNROLLS_STEPS ? 15 : 3);
}

static INLINED matrix take_30_steps(step_state *s) {
  matrix first, second, both;
  take_15_steps(&first, s);
  take_15_steps(&second, s);
  compose(&both, &first, &second);
  return both;
}

#include "arith-u256/round_body.h"

NOINLINE void xise_u256_invert(u256 *r, const u256 *a, const u256 *prime,
                               const uint32_t negated_inverse[static 4]) {
  inversion v;
  xise_start_inversion(&v, a, prime, negated_inverse);
  // Each round that is left needs one digit of f and g, and so does f's sign.
  NOT_UNROLLED
  for (int left = ROUNDS; left > 0; left--)
    take_round(&v, left < DIGITS ? left + 1 : DIGITS);
  xise_finish_inversion(r, &v);
}
#endif
