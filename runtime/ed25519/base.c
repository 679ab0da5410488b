// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A secret multiple of the base point.

#include "ed25519/comb.h"

NOINLINE void xise_ed25519_multiply_base(uint8_t bytes[static 32],
                                         const u256 *k) {
  CLAIM_WORK(work, ed_x, ed_y);
  ed_x *x = work.x;
  ed_y *y = work.y;
  signs s;
  xise_signs_of(&s, k, &xise_ed25519_order.n);
  multiply_by_combs(x, y, &s);
  xise_ed25519_encode(bytes, x, y);
  xise_release_work(work);
}
