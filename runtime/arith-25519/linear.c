// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Addition and subtraction in the core's own registers, for any R.

#include "arith-25519/field.h"

#if !FE_IS_INLINE
#if HAS_CARRY_FLAG
#include "arith-25519/flag.h"
#else
#include "arith-25519/chain.h"
#endif

void xise_fe_add(IN_X fe *r, IN_X const fe *a, IN_Y const fe *b) {
  fe_add(r, a, b);
}

void xise_fe_sub(IN_X fe *r, IN_X const fe *a, IN_Y const fe *b) {
  fe_sub(r, a, b);
}

void xise_fe_add_sub(IN_X fe *restrict sum, IN_Y fe *difference,
                     IN_X const fe *a, IN_Y const fe *b) {
  fe_add_sub(sum, difference, a, b);
}

#if XISE_BACKEND != XISE_MWORD
void xise_fe_add_times_a24(fe *r, const fe *a, const fe *b) {
  fe_pass pass = start_sum(a24_sum(limb_of(b, TOP_LIMB), limb_of(a, TOP_LIMB)));
  UNROLLED
  for (int i = 0; i < TOP_LIMB; i++)
    put_limb(r, i, add_times_121666(&pass.carry, limb_of(b, i), limb_of(a, i)));
  put_limb(r, TOP_LIMB, pass.top + pass.carry);
}
#endif
#endif
