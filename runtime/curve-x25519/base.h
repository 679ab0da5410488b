// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_X25519_BASE_H
#define XISE_X25519_BASE_H

#include "arith-25519/element.h"

// k = the clamped scalar: a one, bits 253 to 3 of sk, and three zeros.
static inline void xise_x25519_read_scalar(u256 *k,
                                           const uint8_t sk[static 32]) {
  xise_u256_from_little(k, sk);
  k->word[0] &= ~UINT32_C(7);
  k->word[TOP_WORD] = (k->word[TOP_WORD] & FE_TOP_MASK) | UINT32_C(1) << 30;
}

// xise_x25519_public by Ed25519's combs, without wiping. pk may overlap sk.
void xise_x25519_multiply_base(uint8_t pk[static 32],
                               const uint8_t sk[static 32]);

#endif
