// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ECDH and ECDSA on NIST's curves over binary fields, in the form of
// <xise/ec.h>. With L = xise_ec2m_len():
//
//   a private key or scalar   L bytes, a big-endian number from 1 to n - 1
//   a public key or point     1 + 2L bytes, SEC 1's uncompressed point
//   a compressed point        1 + L bytes
//   a shared secret           L bytes
//   a signature               2L bytes, r and then s
//
// A function that takes a point returns XISE_ERR_POINT unless its order is n,
// and one that takes a scalar XISE_ERR_SCALAR if that is out of range.

#ifndef XISE_EC2M_H
#define XISE_EC2M_H

#include <xise/common.h>

// Sizes that are enough for every curve. The first bounds L.
#define XISE_EC2M_MAX_BYTES 36
#define XISE_EC2M_POINT_MAX 73
#define XISE_EC2M_DER_MAX 80

#ifdef __cplusplus
extern "C" {
#endif

typedef struct xise_ec2m_curve xise_ec2m_curve;

// The two of 163 bits are below today's security levels. On the MALU they need
// two slices, B-233 three and B-283 four.
extern const xise_ec2m_curve xise_ec2m_b163, xise_ec2m_k163;
extern const xise_ec2m_curve xise_ec2m_b233, xise_ec2m_b283;

size_t xise_ec2m_len(const xise_ec2m_curve *curve);

// Makes a private key from L + 8 random bytes.
void xise_ec2m_private(const xise_ec2m_curve *curve, uint8_t *sk,
                       const uint8_t *random);

XISE_CHECK_RESULT int xise_ec2m_public(const xise_ec2m_curve *curve,
                                       uint8_t *pk, const uint8_t *sk);

// Neither takes a scalar multiplication.
XISE_CHECK_RESULT int xise_ec2m_check_private(const xise_ec2m_curve *curve,
                                              const uint8_t *sk);
XISE_CHECK_RESULT int xise_ec2m_check_point(const xise_ec2m_curve *curve,
                                            const uint8_t *pk);

// The point may be secret too.
XISE_CHECK_RESULT int xise_ec2m_multiply(const xise_ec2m_curve *curve,
                                         uint8_t *product,
                                         const uint8_t *scalar,
                                         const uint8_t *point);

// Computes the x of the shared point. Hash it before use as a key.
XISE_CHECK_RESULT int xise_ec2m_ecdh(const xise_ec2m_curve *curve,
                                     uint8_t *shared, const uint8_t *sk,
                                     const uint8_t *pk);

// Signs a message's hash, with the nonce of RFC 6979. An empty hash is
// XISE_ERR_LENGTH.
XISE_CHECK_RESULT int xise_ec2m_sign(const xise_ec2m_curve *curve, uint8_t *sig,
                                     const uint8_t *hash, size_t hash_len,
                                     const uint8_t *sk);

// The same with random bytes added to the nonce's seed (RFC 6979, 3.6). Bad
// ones do no harm. `random` may be NULL if random_len is 0.
XISE_CHECK_RESULT int xise_ec2m_sign_hedged(const xise_ec2m_curve *curve,
                                            uint8_t *sig, const uint8_t *hash,
                                            size_t hash_len, const uint8_t *sk,
                                            const uint8_t *random,
                                            size_t random_len);

// Returns XISE_ERR_SIGNATURE for a wrong one. The time depends on the
// arguments.
XISE_CHECK_RESULT int xise_ec2m_verify(const xise_ec2m_curve *curve,
                                       const uint8_t *sig, const uint8_t *hash,
                                       size_t hash_len, const uint8_t *pk);

// These are for public points, and wipe nothing.
XISE_CHECK_RESULT int xise_ec2m_compress(const xise_ec2m_curve *curve,
                                         uint8_t *compressed,
                                         const uint8_t *pk);
XISE_CHECK_RESULT int xise_ec2m_decompress(const xise_ec2m_curve *curve,
                                           uint8_t *pk,
                                           const uint8_t *compressed);

// Returns the length of the encoding, which is at most 2L + 8.
size_t xise_ec2m_signature_to_der(const xise_ec2m_curve *curve, uint8_t *der,
                                  const uint8_t *sig);

// Returns XISE_ERR_ENCODING unless the len bytes are exactly the DER of two
// numbers of at most L bytes. Verification checks their range.
XISE_CHECK_RESULT int xise_ec2m_signature_from_der(const xise_ec2m_curve *curve,
                                                   uint8_t *sig,
                                                   const uint8_t *der,
                                                   size_t len);

#ifdef __cplusplus
}
#endif

#endif
