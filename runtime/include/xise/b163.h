// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ECDH and ECDSA on NIST's B-163, in the form of <xise/p256.h>. The curve is
// below today's security levels. <xise/ec2m.h> has larger ones, and for this
// one private keys, compressed points and DER.

#ifndef XISE_B163_H
#define XISE_B163_H

#include <xise/common.h>

#ifdef __cplusplus
extern "C" {
#endif

// Returns XISE_ERR_SCALAR unless sk is a big-endian number from 1 to n - 1. Few
// random bytes are, so make it with xise_ec2m_private.
XISE_CHECK_RESULT int xise_b163_public(uint8_t pk[XISE_AT_LEAST(43)],
                                       const uint8_t sk[XISE_AT_LEAST(21)]);

// Computes the x of the shared point. Hash it before use as a key. Returns
// XISE_ERR_SCALAR, or XISE_ERR_POINT if pk is not a point of order n.
XISE_CHECK_RESULT int xise_b163_ecdh(uint8_t shared[XISE_AT_LEAST(21)],
                                     const uint8_t sk[XISE_AT_LEAST(21)],
                                     const uint8_t pk[XISE_AT_LEAST(43)]);

// Signs a message's hash, with the nonce of RFC 6979 for SHA-256.
XISE_CHECK_RESULT int xise_b163_sign(uint8_t sig[XISE_AT_LEAST(42)],
                                     const uint8_t hash[XISE_AT_LEAST(32)],
                                     const uint8_t sk[XISE_AT_LEAST(21)]);

// Returns XISE_ERR_POINT or XISE_ERR_SIGNATURE. The time depends on all three
// arguments.
XISE_CHECK_RESULT int xise_b163_verify(const uint8_t sig[XISE_AT_LEAST(42)],
                                       const uint8_t hash[XISE_AT_LEAST(32)],
                                       const uint8_t pk[XISE_AT_LEAST(43)]);

#ifdef __cplusplus
}
#endif

#endif
