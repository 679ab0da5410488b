// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The SHA-2 hashes. An operation's `alg` says whether it is the driver's.

#ifndef XISE_PSA_HASH_H
#define XISE_PSA_HASH_H

#include <xise/sha2.h>

#include "psa_crypto_hash.h"
#include "support.h"

static inline int xise_psa_takes_hash(psa_algorithm_t alg) {
#define XISE_PSA_CASE(bits) alg == PSA_ALG_SHA_##bits ||
  (void)alg;
  return XISE_PSA_EACH_HASH(XISE_PSA_CASE) 0;
#undef XISE_PSA_CASE
}

static inline psa_status_t
xise_psa_hash_compute(psa_algorithm_t alg, const uint8_t *input,
                      size_t input_length, uint8_t *hash, size_t hash_size,
                      size_t *hash_length) {
#define XISE_PSA_CASE(bits)                                                    \
  if (alg == PSA_ALG_SHA_##bits && hash_size >= (bits) / 8) {                  \
    xise_sha##bits(hash, input, input_length);                                 \
    return xise_psa_output(XISE_OK, hash_length, (bits) / 8);                  \
  }
  XISE_PSA_EACH_HASH(XISE_PSA_CASE)
#undef XISE_PSA_CASE
  return mbedtls_psa_hash_compute(alg, input, input_length, hash, hash_size,
                                  hash_length);
}

static inline psa_status_t
xise_psa_hash_setup(mbedtls_psa_hash_operation_t *operation,
                    psa_algorithm_t alg) {
#define XISE_PSA_CASE(bits)                                                    \
  if (alg == PSA_ALG_SHA_##bits) {                                             \
    xise_sha##bits##_context state;                                            \
    xise_sha##bits##_init(&state);                                             \
    XISE_PSA_STORE(operation, state);                                          \
    operation->alg = alg;                                                      \
    return PSA_SUCCESS;                                                        \
  }
  XISE_PSA_EACH_HASH(XISE_PSA_CASE)
#undef XISE_PSA_CASE
  return mbedtls_psa_hash_setup(operation, alg);
}

static inline psa_status_t
xise_psa_hash_clone(const mbedtls_psa_hash_operation_t *source,
                    mbedtls_psa_hash_operation_t *target) {
  if (!xise_psa_takes_hash(source->alg))
    return mbedtls_psa_hash_clone(source, target);
  memcpy(target, source, sizeof *target);
  return PSA_SUCCESS;
}

static inline psa_status_t
xise_psa_hash_update(mbedtls_psa_hash_operation_t *operation,
                     const uint8_t *input, size_t input_length) {
#define XISE_PSA_CASE(bits)                                                    \
  if (operation->alg == PSA_ALG_SHA_##bits) {                                  \
    xise_sha##bits##_context state;                                            \
    XISE_PSA_LOAD(state, operation);                                           \
    xise_sha##bits##_update(&state, input, input_length);                      \
    XISE_PSA_STORE(operation, state);                                          \
    XISE_PSA_WIPE(state);                                                      \
    return PSA_SUCCESS;                                                        \
  }
  XISE_PSA_EACH_HASH(XISE_PSA_CASE)
#undef XISE_PSA_CASE
  return mbedtls_psa_hash_update(operation, input, input_length);
}

static inline psa_status_t
xise_psa_hash_finish(mbedtls_psa_hash_operation_t *operation, uint8_t *hash,
                     size_t hash_size, size_t *hash_length) {
#define XISE_PSA_CASE(bits)                                                    \
  if (operation->alg == PSA_ALG_SHA_##bits && hash_size >= (bits) / 8) {       \
    xise_sha##bits##_context state;                                            \
    XISE_PSA_LOAD(state, operation);                                           \
    xise_sha##bits##_final(&state, hash);                                      \
    return xise_psa_output(XISE_OK, hash_length, (bits) / 8);                  \
  }
  XISE_PSA_EACH_HASH(XISE_PSA_CASE)
#undef XISE_PSA_CASE
  // This refuses a short buffer before it looks at the state.
  return mbedtls_psa_hash_finish(operation, hash, hash_size, hash_length);
}

static inline psa_status_t
xise_psa_hash_abort(mbedtls_psa_hash_operation_t *operation) {
  if (!xise_psa_takes_hash(operation->alg))
    return mbedtls_psa_hash_abort(operation);
  XISE_PSA_WIPE(*operation);
  return PSA_SUCCESS;
}

#define mbedtls_psa_hash_compute xise_psa_hash_compute
#define mbedtls_psa_hash_setup xise_psa_hash_setup
#define mbedtls_psa_hash_clone xise_psa_hash_clone
#define mbedtls_psa_hash_update xise_psa_hash_update
#define mbedtls_psa_hash_finish xise_psa_hash_finish
#define mbedtls_psa_hash_abort xise_psa_hash_abort

#endif
