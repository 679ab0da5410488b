// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads keys from the bytes of a file that OpenSSL has written, in PEM or DER:
// PKCS #8, SEC 1, PKCS #1 or SubjectPublicKeyInfo. The time depends on the
// file's layout and its public key, and not on a secret. A buffer may have any
// alignment, and an output may be the same buffer as the file.
//
// If the file holds something else, the result says what: see the list from
// XISE_ERR_ENCRYPTED on in <xise/common.h>. A file that is damaged or in
// another format is XISE_ERR_ENCODING. If a private key's file also has a
// public key, that must be the right one, or the result is XISE_ERR_KEY.

#ifndef XISE_KEYFILE_H
#define XISE_KEYFILE_H

#include <xise/ec.h>
#include <xise/ec2m.h>
#include <xise/rsa.h>

// Storage for any RSA key of up to 4,096 bits. The file's length is enough too.
#define XISE_KEYFILE_RSA_STORAGE 2944

#ifdef __cplusplus
extern "C" {
#endif

// These check the key, and so may return XISE_ERR_SCALAR or XISE_ERR_POINT. pk
// is uncompressed, whatever form the file has.
XISE_CHECK_RESULT int xise_keyfile_p256_private(uint8_t sk[XISE_AT_LEAST(32)],
                                                const void *file, size_t len);
XISE_CHECK_RESULT int xise_keyfile_p256_public(uint8_t pk[XISE_AT_LEAST(65)],
                                               const void *file, size_t len);
XISE_CHECK_RESULT int xise_keyfile_ec_private(const xise_ec_curve *curve,
                                              uint8_t *sk, const void *file,
                                              size_t len);
XISE_CHECK_RESULT int xise_keyfile_ec_public(const xise_ec_curve *curve,
                                             uint8_t *pk, const void *file,
                                             size_t len);
XISE_CHECK_RESULT int xise_keyfile_ec2m_private(const xise_ec2m_curve *curve,
                                                uint8_t *sk, const void *file,
                                                size_t len);
XISE_CHECK_RESULT int xise_keyfile_ec2m_public(const xise_ec2m_curve *curve,
                                               uint8_t *pk, const void *file,
                                               size_t len);

// The seed is what xise_ed25519_key_init takes. A public key of these two is
// checked when it is used.
XISE_CHECK_RESULT int
xise_keyfile_ed25519_private(uint8_t seed[XISE_AT_LEAST(32)], const void *file,
                             size_t len);
XISE_CHECK_RESULT int xise_keyfile_ed25519_public(uint8_t pk[XISE_AT_LEAST(32)],
                                                  const void *file, size_t len);
XISE_CHECK_RESULT int xise_keyfile_x25519_private(uint8_t sk[XISE_AT_LEAST(32)],
                                                  const void *file, size_t len);
XISE_CHECK_RESULT int xise_keyfile_x25519_public(uint8_t pk[XISE_AT_LEAST(32)],
                                                 const void *file, size_t len);

// These put the key's numbers into `storage`, fill the rest of that with zeros,
// and point the key at them. So storage must outlive the key, and is as secret.
// They return XISE_ERR_LENGTH if it is too small, and check the key as
// xise_rsa_private_key_from_der and xise_rsa_public_key_from_der do.
XISE_CHECK_RESULT int xise_keyfile_rsa_private(xise_rsa_private_key *key,
                                               uint8_t *storage,
                                               size_t storage_len,
                                               const void *file, size_t len);
XISE_CHECK_RESULT int xise_keyfile_rsa_public(xise_rsa_public_key *key,
                                              uint8_t *storage,
                                              size_t storage_len,
                                              const void *file, size_t len);

// Each names the pair of functions above that reads such a key.
typedef enum xise_keyfile_type {
  XISE_KEYFILE_P256 = 1,
  XISE_KEYFILE_EC,
  XISE_KEYFILE_EC2M,
  XISE_KEYFILE_ED25519,
  XISE_KEYFILE_X25519,
  XISE_KEYFILE_RSA
} xise_keyfile_type;

typedef struct xise_keyfile_info {
  xise_keyfile_type type;
  int is_private;
  // The built-in curve for XISE_KEYFILE_EC or XISE_KEYFILE_EC2M, and else NULL.
  const xise_ec_curve *ec;
  const xise_ec2m_curve *ec2m;
} xise_keyfile_info;

// Tells what the file's first key is, without checking its numbers. A program
// that calls it links every built-in curve.
XISE_CHECK_RESULT int xise_keyfile_identify(xise_keyfile_info *info,
                                            const void *file, size_t len);

#ifdef __cplusplus
}
#endif

#endif
