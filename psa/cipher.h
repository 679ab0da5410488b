// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// AES-CTR.

#ifndef XISE_PSA_CIPHER_H
#define XISE_PSA_CIPHER_H

#include "aes.h"
#include "psa_crypto_cipher.h"

#if XISE_PSA_CTR

// A message that is decrypted in place moves down by the length of its IV, and
// libxise lets buffers overlap only if they are equal.
static inline int xise_psa_ctr(const xise_aes_key *key, uint8_t *output,
                               const uint8_t *input, size_t length,
                               const uint8_t *counter, uint64_t offset) {
  uintptr_t from = (uintptr_t)input, to = (uintptr_t)output;
  if (from != to && (from - to < length || to - from < length))
    input = memmove(output, input, length);
  return xise_aes_ctr(key, output, input, length, counter, offset);
}

static inline psa_status_t
xise_psa_ctr_whole(const uint8_t *key, size_t key_size, const uint8_t *iv,
                   const uint8_t *input, size_t length, uint8_t *output,
                   size_t *output_length) {
  uint8_t counter[16];
  memcpy(counter, iv, sizeof counter);
  xise_aes_key k;
  int result = xise_aes_init(&k, key, key_size);
  if (result == XISE_OK)
    result = xise_psa_ctr(&k, output, input, length, counter, 0);
  xise_aes_wipe(&k);
  return xise_psa_output(result, output_length, length);
}

static inline psa_status_t xise_psa_cipher_encrypt(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *iv, size_t iv_length,
    const uint8_t *input, size_t input_length, uint8_t *output,
    size_t output_size, size_t *output_length) {
  if (alg == PSA_ALG_CTR && xise_psa_takes_aes(attributes, key_size) &&
      iv_length == 16 && output_size >= input_length)
    return xise_psa_ctr_whole(key, key_size, iv, input, input_length, output,
                              output_length);
  return mbedtls_psa_cipher_encrypt(attributes, key, key_size, alg, iv,
                                    iv_length, input, input_length, output,
                                    output_size, output_length);
}

// The input starts with the IV.
static inline psa_status_t xise_psa_cipher_decrypt(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *input, size_t input_length,
    uint8_t *output, size_t output_size, size_t *output_length) {
  if (alg == PSA_ALG_CTR && xise_psa_takes_aes(attributes, key_size) &&
      input_length >= 16 && output_size >= input_length - 16)
    return xise_psa_ctr_whole(key, key_size, input, input + 16,
                              input_length - 16, output, output_length);
  return mbedtls_psa_cipher_decrypt(attributes, key, key_size, alg, input,
                                    input_length, output, output_size,
                                    output_length);
}

// Returns whether the driver takes the operation.
static inline int
xise_psa_start_cipher(mbedtls_psa_cipher_operation_t *operation,
                      const psa_key_attributes_t *attributes,
                      const uint8_t *key, size_t key_size,
                      psa_algorithm_t alg) {
  if (alg != PSA_ALG_CTR)
    return 0;
  xise_psa_aes_handle handle = {xise_psa_new_aes(attributes, key, key_size)};
  if (!handle.state)
    return 0;
  XISE_PSA_STORE(operation, handle);
  operation->alg = alg | XISE_PSA_MARK;
  return 1;
}

// NULL if the operation is not the driver's.
static inline xise_psa_aes *
xise_psa_cipher_state(const mbedtls_psa_cipher_operation_t *operation) {
  xise_psa_aes_handle handle = {NULL};
  if (operation->alg & XISE_PSA_MARK)
    XISE_PSA_LOAD(handle, operation);
  return handle.state;
}

static inline psa_status_t
xise_psa_cipher_encrypt_setup(mbedtls_psa_cipher_operation_t *operation,
                              const psa_key_attributes_t *attributes,
                              const uint8_t *key, size_t key_size,
                              psa_algorithm_t alg) {
  if (xise_psa_start_cipher(operation, attributes, key, key_size, alg))
    return PSA_SUCCESS;
  return mbedtls_psa_cipher_encrypt_setup(operation, attributes, key, key_size,
                                          alg);
}

static inline psa_status_t
xise_psa_cipher_decrypt_setup(mbedtls_psa_cipher_operation_t *operation,
                              const psa_key_attributes_t *attributes,
                              const uint8_t *key, size_t key_size,
                              psa_algorithm_t alg) {
  if (xise_psa_start_cipher(operation, attributes, key, key_size, alg))
    return PSA_SUCCESS;
  return mbedtls_psa_cipher_decrypt_setup(operation, attributes, key, key_size,
                                          alg);
}

static inline psa_status_t
xise_psa_cipher_set_iv(mbedtls_psa_cipher_operation_t *operation,
                       const uint8_t *iv, size_t iv_length) {
  xise_psa_aes *state = xise_psa_cipher_state(operation);
  if (!state)
    return mbedtls_psa_cipher_set_iv(operation, iv, iv_length);
  if (iv_length != sizeof state->mode.ctr.counter)
    return PSA_ERROR_INVALID_ARGUMENT;
  memcpy(state->mode.ctr.counter, iv, iv_length);
  return PSA_SUCCESS;
}

static inline psa_status_t
xise_psa_cipher_update(mbedtls_psa_cipher_operation_t *operation,
                       const uint8_t *input, size_t input_length,
                       uint8_t *output, size_t output_size,
                       size_t *output_length) {
  xise_psa_aes *state = xise_psa_cipher_state(operation);
  if (!state)
    return mbedtls_psa_cipher_update(operation, input, input_length, output,
                                     output_size, output_length);
  if (output_size < input_length)
    return PSA_ERROR_BUFFER_TOO_SMALL;
  int result = xise_psa_ctr(&state->key, output, input, input_length,
                            state->mode.ctr.counter, state->mode.ctr.offset);
  state->mode.ctr.offset += input_length;
  return xise_psa_output(result, output_length, input_length);
}

static inline psa_status_t
xise_psa_cipher_finish(mbedtls_psa_cipher_operation_t *operation,
                       uint8_t *output, size_t output_size,
                       size_t *output_length) {
  if (!xise_psa_cipher_state(operation))
    return mbedtls_psa_cipher_finish(operation, output, output_size,
                                     output_length);
  *output_length = 0;
  return PSA_SUCCESS;
}

static inline psa_status_t
xise_psa_cipher_abort(mbedtls_psa_cipher_operation_t *operation) {
  xise_psa_aes *state = xise_psa_cipher_state(operation);
  if (!state)
    return mbedtls_psa_cipher_abort(operation);
  xise_psa_free_aes(state);
  memset(operation, 0, sizeof *operation);
  return PSA_SUCCESS;
}

#define mbedtls_psa_cipher_encrypt xise_psa_cipher_encrypt
#define mbedtls_psa_cipher_decrypt xise_psa_cipher_decrypt
#define mbedtls_psa_cipher_encrypt_setup xise_psa_cipher_encrypt_setup
#define mbedtls_psa_cipher_decrypt_setup xise_psa_cipher_decrypt_setup
#define mbedtls_psa_cipher_set_iv xise_psa_cipher_set_iv
#define mbedtls_psa_cipher_update xise_psa_cipher_update
#define mbedtls_psa_cipher_finish xise_psa_cipher_finish
#define mbedtls_psa_cipher_abort xise_psa_cipher_abort

#endif

#endif
