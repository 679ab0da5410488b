// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RSA signatures (RFC 8017) with the SHA-2 hashes, for 1,024 to 4,096 bits.
//
// A private operation takes a time that depends on the public key and on
// lengths alone. It checks its result with the public key, and returns
// XISE_ERR_FAULT in place of a wrong one, which could reveal the primes.
//
// Every function returns XISE_ERR_KEY for a key that it cannot use: one whose n
// has another length or is even, whose e is even, 1 or not below n, or whose
// other numbers are missing or too long.

#ifndef XISE_RSA_H
#define XISE_RSA_H

#include <xise/common.h>

#define XISE_RSA_MAX_BYTES 512
// For xise_rsa_pss_verify: take a salt of any length.
#define XISE_RSA_ANY_SALT SIZE_MAX

#ifdef __cplusplus
extern "C" {
#endif

// Big-endian, with or without leading zeros. A key only points to its numbers,
// so they may stay in flash, and must outlive it.
typedef struct xise_rsa_number {
  const uint8_t *bytes;
  size_t len;
} xise_rsa_number;

typedef struct xise_rsa_public_key {
  xise_rsa_number n, e;
} xise_rsa_public_key;

typedef struct xise_rsa_private_key {
  xise_rsa_public_key public_key;
  // dp = d mod (p - 1), dq = d mod (q - 1), and q_inverse = 1 / q mod p.
  xise_rsa_number p, q, dp, dq, q_inverse;
} xise_rsa_private_key;

// These point the key into der, and check it. A public key is a
// SubjectPublicKeyInfo or PKCS #1, and a private one PKCS #8 or PKCS #1. They
// return XISE_ERR_PEM for PEM, XISE_ERR_VERSION for a version other than 0, as
// with more than two primes, and XISE_ERR_ENCODING for any other bytes.
XISE_CHECK_RESULT int xise_rsa_public_key_from_der(xise_rsa_public_key *key,
                                                   const uint8_t *der,
                                                   size_t len);
XISE_CHECK_RESULT int xise_rsa_private_key_from_der(xise_rsa_private_key *key,
                                                    const uint8_t *der,
                                                    size_t len);

// For a key that you fill in: XISE_ERR_KEY unless its numbers fit each other.
// It does not test that p and q are prime.
XISE_CHECK_RESULT int xise_rsa_check_key(const xise_rsa_private_key *key);

// The bytes of a signature, or 0 for a key that cannot be used.
size_t xise_rsa_size(const xise_rsa_public_key *key);

// hash_len names the hash: 28 is SHA-224, 32 SHA-256, 48 SHA-384 and 64
// SHA-512. sig_len is xise_rsa_size(). Other lengths are XISE_ERR_LENGTH,
// except that a signature of the wrong length does not verify:
// XISE_ERR_SIGNATURE.
XISE_CHECK_RESULT int xise_rsa_pkcs1_sign(uint8_t *sig, size_t sig_len,
                                          const uint8_t *hash, size_t hash_len,
                                          const xise_rsa_private_key *key);
XISE_CHECK_RESULT int xise_rsa_pkcs1_verify(const uint8_t *sig, size_t sig_len,
                                            const uint8_t *hash,
                                            size_t hash_len,
                                            const xise_rsa_public_key *key);

// PSS, whose MGF1 takes the same hash function. The salt is random bytes,
// usually hash_len of them. It may be NULL if salt_len is 0. A salt_len that
// does not fit the key is XISE_ERR_LENGTH.
XISE_CHECK_RESULT int xise_rsa_pss_sign(uint8_t *sig, size_t sig_len,
                                        const uint8_t *hash, size_t hash_len,
                                        const uint8_t *salt, size_t salt_len,
                                        const xise_rsa_private_key *key);
XISE_CHECK_RESULT int xise_rsa_pss_verify(const uint8_t *sig, size_t sig_len,
                                          const uint8_t *hash, size_t hash_len,
                                          size_t salt_len,
                                          const xise_rsa_public_key *key);

// in^e and in^d, for a padding of your own. Without one they are not safe. len
// is xise_rsa_size(), and an input that is not below n is XISE_ERR_ENCODING.
XISE_CHECK_RESULT int xise_rsa_raw_public(uint8_t *out, const uint8_t *in,
                                          size_t len,
                                          const xise_rsa_public_key *key);
XISE_CHECK_RESULT int xise_rsa_raw_private(uint8_t *out, const uint8_t *in,
                                           size_t len,
                                           const xise_rsa_private_key *key);

#ifdef __cplusplus
}
#endif

#endif
