// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Multiplication of the base point by a secret, with the signed combs of
// arith-scalar/signs.h.

#include "curve-p256/curve.h"

// How many of the last additions must be complete. An addition meets an
// exceptional case only if the terms so far, with some choice of signs, add up
// to a multiple of n. test/runtime/p256-exceptions.py tries every such
// multiple, and finds none for the earlier additions.
enum { COMPLETE_ADDITIONS = 1 };

NOINLINE void xise_p256_multiply_base(u256 point[static AFFINE],
                                      const u256 *k) {
  CLAIM_P256_WORK(area, w);
  signs s;
  xise_signs_of(&s, k, &xise_p256_order.n);
  int left = COMBS * SPACING;
  NOT_UNROLLED
  for (int round = SPACING - 1; round >= 0; round--) {
    const fp(*comb)[COMB_ENTRIES][AFFINE] = xise_p256_combs;
    NOT_UNROLLED
    for (int first = round; first < SIGNS; first += TEETH * SPACING, left--) {
      xise_p256_choose(w, *comb++, digit_of(&s, first, SPACING, TEETH));
      if (left == COMBS * SPACING)
        xise_p256_set(w, w.x->addend);
      else if (left > COMPLETE_ADDITIONS)
        xise_p256_add(w.x, w.y, w.x->addend);
      else
        xise_p256_add_any(w, w.x->addend);
    }
    if (round > 0)
      xise_p256_double(w.x, w.y);
  }
  xise_p256_finish(point, w);
  xise_release_work(area);
}
