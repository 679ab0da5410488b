// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Keys on elliptic curves, ECDH and ECDSA.

#ifndef XISE_PSA_ECC_H
#define XISE_PSA_ECC_H

#include "coverage.h"

#if XISE_PSA_ECC

#include "curves.h"
#include "psa_crypto_ecp.h"
#include "support.h"

static inline int xise_psa_is_pair(const psa_key_attributes_t *attributes) {
  return PSA_KEY_TYPE_IS_KEY_PAIR(psa_get_key_type(attributes));
}

// Copies the key if it is valid. X25519's public keys are left to Mbed TLS,
// which only compares them with its list of weak points.
static inline int xise_psa_copy_key(const xise_psa_curve *c, int is_pair,
                                    uint8_t *key, const uint8_t *data,
                                    size_t length) {
  if (!is_pair && xise_psa_is_x25519(c))
    return XISE_ERR_CURVE;
  memcpy(key, data, length);
  return is_pair ? xise_psa_accept_private(c, key)
                 : XISE_PSA_WEIERSTRASS(c, xise_ec_check_point,
                                        xise_p256_check_point, key);
}

static inline psa_status_t
xise_psa_ecp_import_key(const psa_key_attributes_t *attributes,
                        const uint8_t *data, size_t length, uint8_t *key,
                        size_t key_size, size_t *key_length, size_t *bits) {
  const xise_psa_curve *c = xise_psa_find_curve(attributes, length);
  if (!c || key_size < length ||
      xise_psa_copy_key(c, xise_psa_is_pair(attributes), key, data, length) !=
          XISE_OK)
    return mbedtls_psa_ecp_import_key(attributes, data, length, key, key_size,
                                      key_length, bits);
  *key_length = length;
  *bits = c->bits;
  return PSA_SUCCESS;
}

// Draws until a number is in range. Over half of them are, on every curve.
static inline psa_status_t
xise_psa_ecp_generate_key(const psa_key_attributes_t *attributes, uint8_t *key,
                          size_t key_size, size_t *key_length) {
  size_t size = PSA_BITS_TO_BYTES(psa_get_key_bits(attributes));
  const xise_psa_curve *c = xise_psa_find_curve(attributes, size);
  if (!c || key_size < size)
    return mbedtls_psa_ecp_generate_key(attributes, key, key_size, key_length);
  for (int tries = 0; tries < 128; tries++) {
    psa_status_t status = psa_generate_random(key, size);
    if (status != PSA_SUCCESS)
      return status;
    if (!xise_psa_is_x25519(c))
      key[0] &= (uint8_t)(0xff >> (8 * size - c->bits));
    if (xise_psa_accept_private(c, key) == XISE_OK)
      return xise_psa_output(XISE_OK, key_length, size);
  }
  return PSA_ERROR_INSUFFICIENT_ENTROPY;
}

static inline psa_status_t xise_psa_ecp_export_public_key(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    uint8_t *data, size_t data_size, size_t *data_length) {
  const xise_psa_curve *c = xise_psa_find_curve(attributes, key_size);
  if (!c || !xise_psa_is_pair(attributes) || data_size < xise_psa_point_size(c))
    return mbedtls_psa_ecp_export_public_key(attributes, key, key_size, data,
                                             data_size, data_length);
  return xise_psa_output(xise_psa_public(c, data, key), data_length,
                         xise_psa_point_size(c));
}

static inline psa_status_t xise_psa_key_agreement_ecdh(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *peer, size_t peer_length,
    uint8_t *shared, size_t shared_size, size_t *shared_length) {
  const xise_psa_curve *c = xise_psa_find_curve(attributes, key_size);
  // Mbed TLS knows what to say of a point that is not marked as uncompressed.
  if (!c || !xise_psa_is_pair(attributes) || !PSA_ALG_IS_ECDH(alg) ||
      peer_length != xise_psa_point_size(c) ||
      (!xise_psa_is_x25519(c) && peer[0] != 4) || shared_size < key_size)
    return mbedtls_psa_key_agreement_ecdh(attributes, key, key_size, alg, peer,
                                          peer_length, shared, shared_size,
                                          shared_length);
  return xise_psa_output(xise_psa_agree(c, shared, key, peer), shared_length,
                         key_size);
}

// The curve, if the driver takes ECDSA with this key and a hash of this length.
static inline const xise_psa_curve *
xise_psa_ecdsa_curve(const psa_key_attributes_t *attributes, size_t key_size,
                     size_t hash_length) {
  const xise_psa_curve *c = xise_psa_find_curve(attributes, key_size);
  return c && !xise_psa_is_x25519(c) && hash_length ? c : NULL;
}

// A deterministic signature's nonce comes from the hash that `alg` names.
static inline int xise_psa_has_nonce(psa_algorithm_t alg, size_t hash_length) {
  if (!PSA_ALG_ECDSA_IS_DETERMINISTIC(alg))
    return 1;
#ifdef MBEDTLS_PSA_BUILTIN_ALG_DETERMINISTIC_ECDSA
  return xise_psa_signs_sha2(alg, hash_length);
#else
  (void)hash_length;
  return 0;
#endif
}

static inline psa_status_t xise_psa_ecdsa_sign_hash(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *hash, size_t hash_length,
    uint8_t *signature, size_t signature_size, size_t *signature_length) {
  const xise_psa_curve *c =
      xise_psa_ecdsa_curve(attributes, key_size, hash_length);
  if (!c || !xise_psa_is_pair(attributes) ||
      !xise_psa_has_nonce(alg, hash_length) || signature_size < 2 * key_size)
    return mbedtls_psa_ecdsa_sign_hash(attributes, key, key_size, alg, hash,
                                       hash_length, signature, signature_size,
                                       signature_length);

#ifdef MBEDTLS_PSA_BUILTIN_ALG_DETERMINISTIC_ECDSA
  if (PSA_ALG_ECDSA_IS_DETERMINISTIC(alg))
    return xise_psa_output(XISE_PSA_WEIERSTRASS(c, xise_ec_sign,
                                                xise_p256_sign_hash, signature,
                                                hash, hash_length, key),
                           signature_length, 2 * key_size);
#endif
  uint8_t random[16];
  psa_status_t status = psa_generate_random(random, sizeof random);
  if (status == PSA_SUCCESS)
    status = xise_psa_output(XISE_PSA_WEIERSTRASS(c, xise_ec_sign_hedged,
                                                  xise_p256_sign_hedged,
                                                  signature, hash, hash_length,
                                                  key, random, sizeof random),
                             signature_length, 2 * key_size);
  XISE_PSA_WIPE(random);
  return status;
}

static inline psa_status_t xise_psa_ecdsa_verify_hash(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *hash, size_t hash_length,
    const uint8_t *signature, size_t signature_length) {
  const xise_psa_curve *c =
      xise_psa_ecdsa_curve(attributes, key_size, hash_length);
  if (!c)
    return mbedtls_psa_ecdsa_verify_hash(attributes, key, key_size, alg, hash,
                                         hash_length, signature,
                                         signature_length);
  if (signature_length != 2 * xise_psa_scalar_size(c))
    return PSA_ERROR_INVALID_SIGNATURE;
  uint8_t point[XISE_EC_POINT_MAX];
  if (xise_psa_is_pair(attributes)) {
    int result = xise_psa_public(c, point, key);
    if (result != XISE_OK)
      return xise_psa_status(result);
    key = point;
  }
  return xise_psa_status(XISE_PSA_WEIERSTRASS(c, xise_ec_verify,
                                              xise_p256_verify_hash, signature,
                                              hash, hash_length, key));
}

#define mbedtls_psa_ecp_import_key xise_psa_ecp_import_key
#define mbedtls_psa_ecp_generate_key xise_psa_ecp_generate_key
#define mbedtls_psa_ecp_export_public_key xise_psa_ecp_export_public_key
#define mbedtls_psa_key_agreement_ecdh xise_psa_key_agreement_ecdh
#define mbedtls_psa_ecdsa_sign_hash xise_psa_ecdsa_sign_hash
#define mbedtls_psa_ecdsa_verify_hash xise_psa_ecdsa_verify_hash

#endif

#endif
