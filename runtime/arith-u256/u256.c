// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-u256/u256.h"

#include "common/bytes.h"

void xise_u256_from_little(u256 *r, const uint8_t bytes[static 32]) {
  NOT_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    r->word[i] = load_little(bytes + 4 * i);
}

void xise_u256_to_little(uint8_t bytes[static 32], const u256 *a) {
  NOT_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    store_little(bytes + 4 * i, a->word[i]);
}

uint32_t xise_u256_is_zero(const u256 *a) {
  uint32_t bits = 0;
  UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    bits |= a->word[i];
  return opaque(1 ^ xise_ct_nonzero(bits));
}
