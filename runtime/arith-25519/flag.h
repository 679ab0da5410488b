// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Addition and subtraction on a core with a carry flag, for any R.

#ifndef XISE_FIELD25519_FLAG_H
#define XISE_FIELD25519_FLAG_H

#include "arith-25519/fold.h"

// r = (a + b) mod 2^256. Returns the carry, which is worth 38 modulo p.
static INLINED uint32_t add_words(uint32_t r[static U256_WORDS], const fe *a,
                                  const fe *b) {
  uint32_t carry = 0;
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    r[i] = add_carry(&carry, a->word[i], b->word[i]);
  return carry;
}

static INLINED void fe_add(fe *r, const fe *a, const fe *b) {
  uint32_t t[U256_WORDS];
  fold_after(r, t, start_fold(t, add_words(t, a, b)));
}

// r = a - b, less 38 if that borrows. Returns whether that borrows again.
static INLINED uint32_t subtract(uint32_t r[static U256_WORDS], const fe *a,
                                 const fe *b) {
  uint32_t t[U256_WORDS], first = 0;
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    t[i] = sub_borrow(&first, a->word[i], b->word[i]);
  uint32_t second = mask_of(first) & 38;
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    r[i] = pass_borrow(&second, t[i]);
  return second;
}

// After a second borrow the lowest word is at least 2^32 - 38, so another 38
// cannot borrow.
static INLINED void fe_sub(fe *r, const fe *a, const fe *b) {
  uint32_t borrow = subtract(r->word, a, b);
  r->word[0] -= mask_of(borrow) & 38;
}

// With mword, a tight element is below 2^255 + 2^30. So a sum that carries
// leaves less than 2^31, and a difference that borrows leaves more than 2^254.
static INLINED void fe_add_sub(fe *restrict sum, fe *difference, const fe *a,
                               const fe *b) {
#if XISE_BACKEND == XISE_MWORD
  uint32_t carry = add_words(sum->word, a, b);
  sum->word[0] += mask_of(carry) & 38;
  forget_words();
  subtract(difference->word, a, b);
#else
  fe_add(sum, a, b);
  fe_sub(difference, a, b);
#endif
}

#endif
