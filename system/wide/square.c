// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Squaring, which multiplies each pair of different blocks once.

#include "rows.h"

typedef unsigned _BitInt(2 * BLOCK_BITS) pair
    __attribute__((aligned(sizeof(word))));

// r = x * x, where the length counts steps and x has whole blocks. r does not
// overlap x.
void ROUTINE(square)(piece *r, const piece *x, size_t length) {
  clear_steps(r, length);
  for (size_t next = BLOCK_STEPS; next <= length; next += BLOCK_STEPS)
    add_row(r + 2 * next - BLOCK_STEPS, x + next - BLOCK_STEPS, x + next,
            length - next);

  typedef unsigned _BitInt(2 * BLOCK_BITS + 2) with_carry;
  unsigned _BitInt(2) carry = 0;
  pair *t = (pair *)r;
  for (const piece *end = x + length; x != end; x += BLOCK_STEPS, t++) {
    with_carry limb = *(const block *)x;
    with_carry sum = limb * limb + 2 * (with_carry)*t + carry;
    *t = (pair)sum;
    carry = (unsigned _BitInt(2))(sum >> 2 * BLOCK_BITS);
  }
}
