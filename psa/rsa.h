// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RSA signatures. PSA keeps a key as PKCS #1, into which libxise's key points.

#ifndef XISE_PSA_RSA_H
#define XISE_PSA_RSA_H

#include <xise/rsa.h>

#include "psa_crypto_rsa.h"
#include "support.h"

#if XISE_PSA_RSA

static inline int xise_psa_is_pkcs1(psa_algorithm_t alg) {
#ifdef MBEDTLS_PSA_BUILTIN_ALG_RSA_PKCS1V15_SIGN
  return PSA_ALG_IS_RSA_PKCS1V15_SIGN(alg);
#else
  (void)alg;
  return 0;
#endif
}

static inline int xise_psa_is_pss(psa_algorithm_t alg) {
#ifdef MBEDTLS_PSA_BUILTIN_ALG_RSA_PSS
  return PSA_ALG_IS_RSA_PSS(alg);
#else
  (void)alg;
  return 0;
#endif
}

// Reads the key, of which a public one sets only public_key. Returns the size
// of a signature, or 0 if the driver does not take the operation.
static inline size_t xise_psa_rsa_key(xise_rsa_private_key *k,
                                      const psa_key_attributes_t *attributes,
                                      const uint8_t *der, size_t length,
                                      psa_algorithm_t alg, size_t hash_length) {
  if (!(xise_psa_is_pkcs1(alg) || xise_psa_is_pss(alg)) ||
      !xise_psa_signs_sha2(alg, hash_length))
    return 0;
  int result = PSA_KEY_TYPE_IS_KEY_PAIR(psa_get_key_type(attributes))
                   ? xise_rsa_private_key_from_der(k, der, length)
                   : xise_rsa_public_key_from_der(&k->public_key, der, length);
  return result == XISE_OK ? xise_rsa_size(&k->public_key) : 0;
}

// PSA's salt is as long as the hash, or as fits. That is at most 2 bytes less,
// since libxise's keys have 1,024 bits or more.
static inline size_t xise_psa_salt_length(size_t size, size_t hash_length) {
  size_t room = size - hash_length - 2;
  return room < hash_length ? room : hash_length;
}

static inline psa_status_t xise_psa_rsa_sign_hash(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *hash, size_t hash_length,
    uint8_t *signature, size_t signature_size, size_t *signature_length) {
  xise_rsa_private_key k;
  size_t size =
      xise_psa_rsa_key(&k, attributes, key, key_size, alg, hash_length);
  if (!size || signature_size < size ||
      !PSA_KEY_TYPE_IS_KEY_PAIR(psa_get_key_type(attributes)))
    return mbedtls_psa_rsa_sign_hash(attributes, key, key_size, alg, hash,
                                     hash_length, signature, signature_size,
                                     signature_length);
  if (!xise_psa_is_pss(alg))
    return xise_psa_output(
        xise_rsa_pkcs1_sign(signature, size, hash, hash_length, &k),
        signature_length, size);

  uint8_t salt[64];
  size_t salt_length = xise_psa_salt_length(size, hash_length);
  psa_status_t status = psa_generate_random(salt, salt_length);
  if (status != PSA_SUCCESS)
    return status;
  return xise_psa_output(xise_rsa_pss_sign(signature, size, hash, hash_length,
                                           salt, salt_length, &k),
                         signature_length, size);
}

static inline psa_status_t xise_psa_rsa_verify_hash(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *hash, size_t hash_length,
    const uint8_t *signature, size_t signature_length) {
  xise_rsa_private_key k;
  size_t size =
      xise_psa_rsa_key(&k, attributes, key, key_size, alg, hash_length);
  if (!size)
    return mbedtls_psa_rsa_verify_hash(attributes, key, key_size, alg, hash,
                                       hash_length, signature,
                                       signature_length);
  if (signature_length != size)
    return PSA_ERROR_INVALID_SIGNATURE;
  if (!xise_psa_is_pss(alg))
    return xise_psa_status(xise_rsa_pkcs1_verify(signature, size, hash,
                                                 hash_length, &k.public_key));
  size_t salt_length = PSA_ALG_IS_RSA_PSS_ANY_SALT(alg)
                           ? XISE_RSA_ANY_SALT
                           : xise_psa_salt_length(size, hash_length);
  return xise_psa_status(xise_rsa_pss_verify(signature, size, hash, hash_length,
                                             salt_length, &k.public_key));
}

#define mbedtls_psa_rsa_sign_hash xise_psa_rsa_sign_hash
#define mbedtls_psa_rsa_verify_hash xise_psa_rsa_verify_hash

#endif

#endif
