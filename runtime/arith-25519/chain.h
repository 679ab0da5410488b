// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Addition and subtraction on a core without a carry flag, for any R.

#ifndef XISE_FIELD25519_CHAIN_H
#define XISE_FIELD25519_CHAIN_H

#include "arith-25519/fold.h"

enum { WANTS_SUM = 1, WANTS_DIFFERENCE = 2 };

// Each limb of the operands is loaded once, also for both results.
static ALWAYS_INLINE void run_chains(int wants, fe *sum, fe *difference,
                                     const fe *a, const fe *b) {
  limb x = limb_of(a, TOP_LIMB), y = limb_of(b, TOP_LIMB);
  fe_pass up = start_sum((double_limb)x + y), down = start_difference(x, y);
  UNROLLED
  for (int i = 0; i < TOP_LIMB; i++) {
    x = limb_of(a, i);
    y = limb_of(b, i);
    if (wants & WANTS_SUM)
      put_limb(sum, i, limb_add(&up.carry, x, y));
    if (wants & WANTS_DIFFERENCE)
      put_limb(difference, i, limb_sub(&down.carry, x, y));
  }
  if (wants & WANTS_SUM)
    put_limb(sum, TOP_LIMB, up.top + up.carry);
  if (wants & WANTS_DIFFERENCE)
    put_limb(difference, TOP_LIMB, down.top - down.carry);
}

static INLINED void fe_add(fe *r, const fe *a, const fe *b) {
  run_chains(WANTS_SUM, r, r, a, b);
}

static INLINED void fe_sub(fe *r, const fe *a, const fe *b) {
  run_chains(WANTS_DIFFERENCE, r, r, a, b);
}

static INLINED void fe_add_sub(fe *restrict sum, fe *difference, const fe *a,
                               const fe *b) {
#if XISE_SMALL
  fe_add(sum, a, b);
  fe_sub(difference, a, b);
#else
  run_chains(WANTS_SUM | WANTS_DIFFERENCE, sum, difference, a, b);
#endif
}

#endif
