// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ECDH and ECDSA on NIST's P-256. A private key is a big-endian number from 1
// to n - 1, a public key SEC 1's uncompressed point, and a signature r and then
// s. A buffer may have any alignment, and an output may be the same buffer as
// an input.

#ifndef XISE_P256_H
#define XISE_P256_H

#include <xise/common.h>

// The longest signature in DER.
#define XISE_P256_DER_MAX 72

#ifdef __cplusplus
extern "C" {
#endif

// Returns XISE_ERR_SCALAR if sk is out of range, as 32 random bytes are once in
// 2^32. Then draw others.
XISE_CHECK_RESULT int xise_p256_public(uint8_t pk[XISE_AT_LEAST(65)],
                                       const uint8_t sk[XISE_AT_LEAST(32)]);

// These check a key as the other functions do, with no scalar multiplication.
// The first returns XISE_ERR_SCALAR if sk is out of range. The second, for a
// point that is public, returns XISE_ERR_POINT unless pk is on the curve.
XISE_CHECK_RESULT int
xise_p256_check_private(const uint8_t sk[XISE_AT_LEAST(32)]);
XISE_CHECK_RESULT int
xise_p256_check_point(const uint8_t pk[XISE_AT_LEAST(65)]);

// Computes the x of the shared point. Hash it before use as a key. Returns
// XISE_ERR_SCALAR, or XISE_ERR_POINT if pk is not a point of the curve.
XISE_CHECK_RESULT int xise_p256_ecdh(uint8_t shared[XISE_AT_LEAST(32)],
                                     const uint8_t sk[XISE_AT_LEAST(32)],
                                     const uint8_t pk[XISE_AT_LEAST(65)]);

// Signs a message's hash, with the nonce of RFC 6979 for SHA-256. Returns
// XISE_ERR_SCALAR if sk is out of range.
XISE_CHECK_RESULT int xise_p256_sign(uint8_t sig[XISE_AT_LEAST(64)],
                                     const uint8_t hash[XISE_AT_LEAST(32)],
                                     const uint8_t sk[XISE_AT_LEAST(32)]);

// Returns XISE_ERR_POINT or XISE_ERR_SIGNATURE. It accepts s and n - s alike.
// The time depends on all three arguments.
XISE_CHECK_RESULT int xise_p256_verify(const uint8_t sig[XISE_AT_LEAST(64)],
                                       const uint8_t hash[XISE_AT_LEAST(32)],
                                       const uint8_t pk[XISE_AT_LEAST(65)]);

// The same two for a hash of any length but 0, which is XISE_ERR_LENGTH. The
// nonce is RFC 6979's for SHA-224, SHA-384 or SHA-512 if the hash has that
// length, and else for SHA-256.
XISE_CHECK_RESULT int xise_p256_sign_hash(uint8_t sig[XISE_AT_LEAST(64)],
                                          const uint8_t *hash, size_t hash_len,
                                          const uint8_t sk[XISE_AT_LEAST(32)]);
XISE_CHECK_RESULT int
xise_p256_verify_hash(const uint8_t sig[XISE_AT_LEAST(64)], const uint8_t *hash,
                      size_t hash_len, const uint8_t pk[XISE_AT_LEAST(65)]);

// As xise_p256_sign_hash, with random bytes added to the nonce's seed (RFC
// 6979, 3.6). 16 are enough, and bad ones do no harm. `random` may be NULL if
// random_len is 0. The nonce comes from SHA-256, whatever the hash's length.
XISE_CHECK_RESULT int
xise_p256_sign_hedged(uint8_t sig[XISE_AT_LEAST(64)], const uint8_t *hash,
                      size_t hash_len, const uint8_t sk[XISE_AT_LEAST(32)],
                      const uint8_t *random, size_t random_len);

// To and from SEC 1's compressed point. Both return XISE_ERR_POINT for anything
// but a point of the curve.
XISE_CHECK_RESULT int xise_p256_compress(uint8_t compressed[XISE_AT_LEAST(33)],
                                         const uint8_t pk[XISE_AT_LEAST(65)]);
XISE_CHECK_RESULT int
xise_p256_decompress(uint8_t pk[XISE_AT_LEAST(65)],
                     const uint8_t compressed[XISE_AT_LEAST(33)]);

// Returns the length of the encoding. The bytes after it are zeros.
size_t xise_p256_signature_to_der(uint8_t der[XISE_AT_LEAST(XISE_P256_DER_MAX)],
                                  const uint8_t sig[XISE_AT_LEAST(64)]);

// Returns XISE_ERR_ENCODING unless the len bytes are exactly the DER of two
// numbers from 0 to 2^256 - 1. Verification checks their range.
XISE_CHECK_RESULT int
xise_p256_signature_from_der(uint8_t sig[XISE_AT_LEAST(64)], const uint8_t *der,
                             size_t len);

#ifdef __cplusplus
}
#endif

#endif
