// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-scalar/signs.h"

// If the signs' bits form the integer b, the sum is 2 * b - (2^260 - 1). So
// b = 2^259 + (odd >> 1), where `odd` is k or k - n, and the shift is signed.
void xise_signs_of(signs *s, const u256 *k, const u256 *n) {
  u256 odd;
  uint32_t is_even = 1 & ~k->word[0];
  uint32_t is_negative = xise_u256_sub(&odd, k, n) & is_even;
  xise_u256_select(&odd, k, &odd, is_even);
  uint32_t above = is_negative;
  NOT_UNROLLED
  for (int i = TOP_WORD; i >= 0; i--) {
    s->word[i] = odd.word[i] >> 1 | above << 31;
    above = odd.word[i];
  }
  s->word[U256_WORDS] = 8 - is_negative;
}
