// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A secret multiple of the base point, left in the work area. A file that
// includes this gets its own copy, which keeps signing as small as it can be.

#ifndef XISE_ED25519_COMB_H
#define XISE_ED25519_COMB_H

#include "ed25519/curve.h"
#include "u256/lookup.h"

// The negative of an addend has its first two numbers exchanged, and the third
// negated.
static NOINLINE void choose_addend(IN_X fe addend[static ADDEND],
                                   const fe *comb, digit d) {
  u256_look_up(addend, comb, ADDEND, COMB_ENTRIES, d.index);
  u256_swap_if(&addend[SUM], &addend[DIFFERENCE], d.is_negative);
  fe_negate_if(&addend[PRODUCT], d.is_negative);
}

static inline void multiply_by_combs(ed_x *x, ed_y *y, const signs *s) {
  xise_ed25519_set_neutral(x, y);
  NOT_UNROLLED
  for (int round = SPACING - 1; round >= 0; round--) {
    const fe(*comb)[COMB_ENTRIES][ADDEND] = xise_ed25519_combs;
    NOT_UNROLLED
    for (int first = round; first < SIGNS; first += TEETH * SPACING, comb++) {
      choose_addend(x->addend, **comb, digit_of(s, first, SPACING));
      xise_ed25519_add(x, y, x->addend, NULL, 0);
    }
    if (round > 0)
      xise_ed25519_double(x, y);
  }
}

#endif
