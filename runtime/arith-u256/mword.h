// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// 256-bit multiplication with xmword. FE is its 256-bit multiplicand, and ACC
// its 288-bit accumulator. xise_mword(w) adds FE * w to ACC, xise_shacc()
// shifts out ACC's low word and returns it, and xise_rsacc() clears ACC.

#ifndef XISE_U256_MWORD_H
#define XISE_U256_MWORD_H

#include "arith-u256/u256.h"

// Sets FE's eight words, lowest first, evaluating `next` anew for each. It is
// no loop because the builtin needs constant indices.
#define SET_MULTIPLICAND_TO(next)                                              \
  do {                                                                         \
    xise_mword_set(0, next);                                                   \
    xise_mword_set(1, next);                                                   \
    xise_mword_set(2, next);                                                   \
    xise_mword_set(3, next);                                                   \
    xise_mword_set(4, next);                                                   \
    xise_mword_set(5, next);                                                   \
    xise_mword_set(6, next);                                                   \
    xise_mword_set(7, next);                                                   \
  } while (0)

static ALWAYS_INLINE void set_multiplicand(const uint32_t *a) {
  SET_MULTIPLICAND_TO(*a++);
}

// r = ACC mod 2^256, and ACC is shifted right by 256 bits.
static ALWAYS_INLINE void drain(uint32_t r[static U256_WORDS]) {
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    r[i] = xise_shacc();
}

#endif
