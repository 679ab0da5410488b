// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// multiply_row of rows.c, in plain C11.

#ifndef XISE_MONT_PORTABLE_H
#define XISE_MONT_PORTABLE_H

#include "arith-mont/modular.h"

static INLINED void multiply_row(uint32_t *r, uint32_t *high, const uint32_t *t,
                                 const uint32_t *a, const uint32_t *block,
                                 size_t words) {
  limb factor = limb_at(block, 0), carry = 0;
  PARTLY_UNROLLED
  for (size_t i = 0; i < words; i += BLOCK)
    set_limb(r + i, 0,
             limb_multiply_add(&carry, limb_at(a + i, 0), factor,
                               limb_at(t + i, 0)));
  set_limb(high, 0, carry);
}

#endif
