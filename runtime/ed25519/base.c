// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A secret multiple of the base point.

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

NOINLINE void xise_ed25519_multiply_base(uint8_t bytes[static 32],
                                         const u256 *k) {
  CLAIM_WORK(work, ed_x, ed_y);
  ed_x *x = work.x;
  ed_y *y = work.y;
  signs s;
  xise_signs_of(&s, k, &xise_ed25519_order.n);
  xise_ed25519_set_neutral(x, y);
  NOT_UNROLLED
  for (int round = SPACING - 1; round >= 0; round--) {
    const fe(*comb)[COMB_ENTRIES][ADDEND] = xise_ed25519_combs;
    NOT_UNROLLED
    for (int first = round; first < SIGNS; first += TEETH * SPACING, comb++) {
      choose_addend(x->addend, **comb, digit_of(&s, first, SPACING));
      xise_ed25519_add(x, y, x->addend, NULL, 0);
    }
    if (round > 0)
      xise_ed25519_double(x, y);
  }
  xise_ed25519_encode(bytes, x, y);
  xise_release_work(work);
}
