// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// HMAC with the SHA-2 hashes, which HKDF and the other key derivations use too.
// An operation's `alg` says whether it is the driver's. The core has checked
// that a MAC's size is that of its algorithm, which may truncate the hash.

#ifndef XISE_PSA_MAC_H
#define XISE_PSA_MAC_H

#include <mbedtls/constant_time.h>
#include <xise/hmac.h>

#include "hash.h"
#include "psa_crypto_mac.h"

#ifdef MBEDTLS_PSA_BUILTIN_ALG_HMAC

#define XISE_PSA_IS_HMAC(alg, bits)                                            \
  (PSA_ALG_FULL_LENGTH_MAC(alg) == PSA_ALG_HMAC(PSA_ALG_SHA_##bits))

static inline int xise_psa_takes_mac(psa_algorithm_t alg) {
  return PSA_ALG_IS_HMAC(alg) &&
         xise_psa_takes_hash(PSA_ALG_HMAC_GET_HASH(alg));
}

static inline psa_status_t
xise_psa_mac_compute(const psa_key_attributes_t *attributes, const uint8_t *key,
                     size_t key_size, psa_algorithm_t alg, const uint8_t *input,
                     size_t input_length, uint8_t *mac, size_t mac_size,
                     size_t *mac_length) {
#define XISE_PSA_CASE(bits)                                                    \
  if (XISE_PSA_IS_HMAC(alg, bits) && mac_size <= (bits) / 8) {                 \
    uint8_t whole[(bits) / 8];                                                 \
    xise_hmac_sha##bits(whole, key, key_size, input, input_length);            \
    memcpy(mac, whole, mac_size);                                              \
    XISE_PSA_WIPE(whole);                                                      \
    return xise_psa_output(XISE_OK, mac_length, mac_size);                     \
  }
  XISE_PSA_EACH_HASH(XISE_PSA_CASE)
#undef XISE_PSA_CASE
  return mbedtls_psa_mac_compute(attributes, key, key_size, alg, input,
                                 input_length, mac, mac_size, mac_length);
}

// Returns whether the driver takes the operation.
static inline int xise_psa_start_mac(mbedtls_psa_mac_operation_t *operation,
                                     const uint8_t *key, size_t key_size,
                                     psa_algorithm_t alg) {
#define XISE_PSA_CASE(bits)                                                    \
  if (XISE_PSA_IS_HMAC(alg, bits)) {                                           \
    xise_hmac_sha##bits##_context state;                                       \
    xise_hmac_sha##bits##_init(&state, key, key_size);                         \
    XISE_PSA_STORE(operation, state);                                          \
    XISE_PSA_WIPE(state);                                                      \
    operation->alg = alg;                                                      \
    return 1;                                                                  \
  }
  XISE_PSA_EACH_HASH(XISE_PSA_CASE)
#undef XISE_PSA_CASE
  (void)operation, (void)key, (void)key_size, (void)alg;
  return 0;
}

static inline psa_status_t
xise_psa_mac_sign_setup(mbedtls_psa_mac_operation_t *operation,
                        const psa_key_attributes_t *attributes,
                        const uint8_t *key, size_t key_size,
                        psa_algorithm_t alg) {
  if (xise_psa_start_mac(operation, key, key_size, alg))
    return PSA_SUCCESS;
  return mbedtls_psa_mac_sign_setup(operation, attributes, key, key_size, alg);
}

static inline psa_status_t
xise_psa_mac_verify_setup(mbedtls_psa_mac_operation_t *operation,
                          const psa_key_attributes_t *attributes,
                          const uint8_t *key, size_t key_size,
                          psa_algorithm_t alg) {
  if (xise_psa_start_mac(operation, key, key_size, alg))
    return PSA_SUCCESS;
  return mbedtls_psa_mac_verify_setup(operation, attributes, key, key_size,
                                      alg);
}

static inline psa_status_t
xise_psa_mac_update(mbedtls_psa_mac_operation_t *operation,
                    const uint8_t *input, size_t input_length) {
#define XISE_PSA_CASE(bits)                                                    \
  if (XISE_PSA_IS_HMAC(operation->alg, bits)) {                                \
    xise_hmac_sha##bits##_context state;                                       \
    XISE_PSA_LOAD(state, operation);                                           \
    xise_hmac_sha##bits##_update(&state, input, input_length);                 \
    XISE_PSA_STORE(operation, state);                                          \
    XISE_PSA_WIPE(state);                                                      \
    return PSA_SUCCESS;                                                        \
  }
  XISE_PSA_EACH_HASH(XISE_PSA_CASE)
#undef XISE_PSA_CASE
  return mbedtls_psa_mac_update(operation, input, input_length);
}

static inline psa_status_t
xise_psa_mac_sign_finish(mbedtls_psa_mac_operation_t *operation, uint8_t *mac,
                         size_t mac_size, size_t *mac_length) {
#define XISE_PSA_CASE(bits)                                                    \
  if (XISE_PSA_IS_HMAC(operation->alg, bits)) {                                \
    xise_hmac_sha##bits##_context state;                                       \
    uint8_t whole[(bits) / 8];                                                 \
    if (mac_size > sizeof whole)                                               \
      return PSA_ERROR_INVALID_ARGUMENT;                                       \
    XISE_PSA_LOAD(state, operation);                                           \
    int result = xise_hmac_sha##bits##_final(&state, whole);                   \
    memcpy(mac, whole, mac_size);                                              \
    XISE_PSA_WIPE(whole);                                                      \
    return xise_psa_output(result, mac_length, mac_size);                      \
  }
  XISE_PSA_EACH_HASH(XISE_PSA_CASE)
#undef XISE_PSA_CASE
  return mbedtls_psa_mac_sign_finish(operation, mac, mac_size, mac_length);
}

static inline psa_status_t
xise_psa_mac_verify_finish(mbedtls_psa_mac_operation_t *operation,
                           const uint8_t *mac, size_t mac_length) {
  if (!xise_psa_takes_mac(operation->alg))
    return mbedtls_psa_mac_verify_finish(operation, mac, mac_length);
  uint8_t right[PSA_MAC_MAX_SIZE];
  size_t length = 0;
  psa_status_t status =
      xise_psa_mac_sign_finish(operation, right, mac_length, &length);
  if (status == PSA_SUCCESS && mbedtls_ct_memcmp(mac, right, length) != 0)
    status = PSA_ERROR_INVALID_SIGNATURE;
  XISE_PSA_WIPE(right);
  return status;
}

static inline psa_status_t
xise_psa_mac_abort(mbedtls_psa_mac_operation_t *operation) {
  if (!xise_psa_takes_mac(operation->alg))
    return mbedtls_psa_mac_abort(operation);
  XISE_PSA_WIPE(*operation);
  return PSA_SUCCESS;
}

#define mbedtls_psa_mac_compute xise_psa_mac_compute
#define mbedtls_psa_mac_sign_setup xise_psa_mac_sign_setup
#define mbedtls_psa_mac_verify_setup xise_psa_mac_verify_setup
#define mbedtls_psa_mac_update xise_psa_mac_update
#define mbedtls_psa_mac_sign_finish xise_psa_mac_sign_finish
#define mbedtls_psa_mac_verify_finish xise_psa_mac_verify_finish
#define mbedtls_psa_mac_abort xise_psa_mac_abort

#endif

#endif
