// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-u256/u256.h"
#include "common/bytes.h"

void xise_u256_from_big(u256 *r, const uint8_t bytes[static 32]) {
  NOT_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    r->word[TOP_WORD - i] = load_big(bytes + 4 * i);
}

void xise_u256_to_big(uint8_t bytes[static 32], const u256 *a) {
  NOT_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    store_big(bytes + 4 * i, a->word[TOP_WORD - i]);
}
