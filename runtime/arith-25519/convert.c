// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What seldom runs: conversions between elements, integers and bytes, and the
// multiplication as a call.

#include "arith-25519/field.h"
#include "common/carry.h"
#include "common/multiply.h"

#if FE_IS_INLINE
NOINLINE void xise_fe_mul_outlined(IN_X fe *r, IN_X const fe *a, const fe *b) {
  xise_fe_mul(r, a, b);
}
#endif

#if FE_R == 1
void xise_fe_from_integer(fe *r, const u256 *a) { u256_copy(r, a); }

// r = (a mod 2^255) + small, for any word `small`. r may be a.
static NOINLINE void add_small(u256 *r, const u256 *a, uint32_t small) {
  NOT_UNROLLED
  for (int i = 0; i < TOP_WORD; i++)
    r->word[i] = pass_carry(&small, a->word[i]);
  r->word[TOP_WORD] = (a->word[TOP_WORD] & FE_TOP_MASK) + small;
}

void xise_fe_to_integer(u256 *r, const fe *a) {
  // x = (a mod 2^255) + 19 * (a >> 255) is congruent to a, and below 2p. It is
  // p or more exactly when x + 19 reaches 2^255, and that sum without its top
  // bit is then x - p.
  uint32_t folded = times_19(opaque(a->word[TOP_WORD] >> 31));
  u256 sum;
  add_small(&sum, a, folded + 19);
  add_small(r, a, folded + times_19(opaque(sum.word[TOP_WORD] >> 31)));
  r->word[TOP_WORD] &= FE_TOP_MASK;
}
#endif

void xise_fe_set_small(fe *r, uint32_t zero_or_one) {
  *r = (fe){{mask_of(zero_or_one) & FE_R}};
}

void xise_fe_from_bytes(fe *r, const uint8_t bytes[static 32]) {
  xise_u256_from_little(r, bytes);
  r->word[TOP_WORD] &= FE_TOP_MASK;
  xise_fe_from_integer(r, r);
}
