// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Montgomery multiplication with mword.

#ifndef XISE_FIELDP256_MWORD_H
#define XISE_FIELDP256_MWORD_H

#include "arith-p256/prime.h"
#include "arith-u256/mword.h"

static ALWAYS_INLINE void fp_mul(fp *r, const fp *a, const fp *b) {
  uint32_t t[U256_WORDS];
  set_multiplicand(a->word);
  forget_words();
  xise_rsacc();
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++) {
    xise_mword(b->word[i]);
    t[i] = xise_shacc();
  }
#if HAS_CARRY_FLAG
  // The high half waits in ACC, as ARC has few registers to spare.
  uint32_t carry = 0;
  clear_low_half(t);
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    t[i] = add_carry(&carry, t[i], xise_shacc());
  reduce_once(r, t, carry);
#else
  // ACC adds faster than the core. Each word that leaves it is cleared by that
  // multiple of p, which adds as many times (p + 1) / 2^32 to the rest.
  static const uint32_t rest_of_p[U256_WORDS] = {0, 0, 1,          0,
                                                 0, 1, 0xffffffff, 0};
  uint32_t high[U256_WORDS];
  drain(high);
  set_multiplicand(t);
  xise_mword(1);
  set_multiplicand(rest_of_p);
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    xise_mword(xise_shacc());
  // With 2^256 - p added, the sum carries exactly if it was at least p.
  sub_p(high, high);
  set_multiplicand(high);
  xise_mword(1);
  drain(t);
  store_plus_p(r, t, xise_shacc() ^ 1);
#endif
}

#endif
