// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// X25519 key agreement (RFC 7748), in constant time. A buffer may have any
// alignment, and an output may be the same buffer as an input.

#ifndef XISE_X25519_H
#define XISE_X25519_H

#include <xise/common.h>

#ifdef __cplusplus
extern "C" {
#endif

// Computes the public key of sk, which is any 32 random bytes.
void xise_x25519_public(uint8_t pk[XISE_AT_LEAST(32)],
                        const uint8_t sk[XISE_AT_LEAST(32)]);

// Computes the secret shared with the owner of pk. Hash it before use as a key.
// Returns XISE_ERR_POINT if it is all zeros, as it is for a pk of low order.
XISE_CHECK_RESULT int xise_x25519(uint8_t shared[XISE_AT_LEAST(32)],
                                  const uint8_t sk[XISE_AT_LEAST(32)],
                                  const uint8_t pk[XISE_AT_LEAST(32)]);

#ifdef __cplusplus
}
#endif

#endif
