// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// AES-CCM and AES-GCM, whole and in pieces.

#ifndef XISE_PSA_AEAD_H
#define XISE_PSA_AEAD_H

#include "aes.h"
#include "psa_crypto_aead.h"

#if XISE_PSA_CCM || XISE_PSA_GCM

// Whether an algorithm that the driver has taken is GCM, and not CCM. It is a
// constant if only one is configured, so that the other is not linked.
static inline int xise_psa_is_gcm(psa_algorithm_t alg) {
  return !XISE_PSA_CCM ||
         (XISE_PSA_GCM && PSA_ALG_AEAD_WITH_DEFAULT_LENGTH_TAG(
                              alg & ~XISE_PSA_MARK) == PSA_ALG_GCM);
}

static inline int xise_psa_takes_aead(psa_algorithm_t alg) {
  size_t tag = PSA_ALG_AEAD_GET_TAG_LENGTH(alg);
  if (XISE_PSA_GCM && alg == PSA_ALG_AEAD_WITH_SHORTENED_TAG(PSA_ALG_GCM, tag))
    return tag == 4 || tag == 8 || (tag >= 12 && tag <= 16);
  if (XISE_PSA_CCM && alg == PSA_ALG_AEAD_WITH_SHORTENED_TAG(PSA_ALG_CCM, tag))
    return tag >= 4 && tag <= 16 && tag % 2 == 0;
  return 0;
}

static inline int xise_psa_takes_message(const psa_key_attributes_t *attributes,
                                         size_t key_size, psa_algorithm_t alg,
                                         size_t ad_length) {
  return xise_psa_takes_aes(attributes, key_size) && xise_psa_takes_aead(alg) &&
         (xise_psa_is_gcm(alg) || ad_length < XISE_PSA_CCM_AD_LIMIT);
}

// The tag follows the ciphertext.
static inline psa_status_t xise_psa_aead_encrypt(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *nonce, size_t nonce_length,
    const uint8_t *ad, size_t ad_length, const uint8_t *input, size_t length,
    uint8_t *output, size_t output_size, size_t *output_length) {
  size_t tag_length = PSA_ALG_AEAD_GET_TAG_LENGTH(alg);
  if (!xise_psa_takes_message(attributes, key_size, alg, ad_length) ||
      output_size < tag_length || output_size - tag_length < length)
    return mbedtls_psa_aead_encrypt(attributes, key, key_size, alg, nonce,
                                    nonce_length, ad, ad_length, input, length,
                                    output, output_size, output_length);
  xise_aes_key k;
  int result = xise_aes_init(&k, key, key_size);
  if (result == XISE_OK)
    result = (xise_psa_is_gcm(alg) ? xise_aes_gcm_seal : xise_aes_ccm_seal)(
        &k, output, output + length, tag_length, input, length, ad, ad_length,
        nonce, nonce_length);
  xise_aes_wipe(&k);
  return xise_psa_output(result, output_length, length + tag_length);
}

static inline psa_status_t
xise_psa_aead_decrypt(const psa_key_attributes_t *attributes,
                      const uint8_t *key, size_t key_size, psa_algorithm_t alg,
                      const uint8_t *nonce, size_t nonce_length,
                      const uint8_t *ad, size_t ad_length, const uint8_t *input,
                      size_t input_length, uint8_t *output, size_t output_size,
                      size_t *output_length) {
  size_t tag_length = PSA_ALG_AEAD_GET_TAG_LENGTH(alg);
  size_t length = input_length - tag_length;
  if (!xise_psa_takes_message(attributes, key_size, alg, ad_length) ||
      input_length < tag_length || output_size < length)
    return mbedtls_psa_aead_decrypt(
        attributes, key, key_size, alg, nonce, nonce_length, ad, ad_length,
        input, input_length, output, output_size, output_length);
  xise_aes_key k;
  int result = xise_aes_init(&k, key, key_size);
  if (result == XISE_OK)
    result = (xise_psa_is_gcm(alg) ? xise_aes_gcm_open : xise_aes_ccm_open)(
        &k, output, input + length, tag_length, input, length, ad, ad_length,
        nonce, nonce_length);
  xise_aes_wipe(&k);
  return xise_psa_output(result, output_length, length);
}

// Returns whether the driver takes the operation.
static inline int xise_psa_start_aead(mbedtls_psa_aead_operation_t *operation,
                                      const psa_key_attributes_t *attributes,
                                      const uint8_t *key, size_t key_size,
                                      psa_algorithm_t alg, int is_encrypt) {
  if (!xise_psa_takes_aead(alg))
    return 0;
  xise_psa_aes_handle handle = {xise_psa_new_aes(attributes, key, key_size)};
  if (!handle.state)
    return 0;
  XISE_PSA_STORE(operation, handle);
  operation->alg = alg | XISE_PSA_MARK;
  operation->tag_length = (uint8_t)PSA_ALG_AEAD_GET_TAG_LENGTH(alg);
  operation->is_encrypt = is_encrypt != 0;
  return 1;
}

// NULL if the operation is not the driver's.
static inline xise_psa_aes *
xise_psa_aead_state(const mbedtls_psa_aead_operation_t *operation) {
  xise_psa_aes_handle handle = {NULL};
  if (operation->alg & XISE_PSA_MARK)
    XISE_PSA_LOAD(handle, operation);
  return handle.state;
}

static inline psa_status_t
xise_psa_aead_encrypt_setup(mbedtls_psa_aead_operation_t *operation,
                            const psa_key_attributes_t *attributes,
                            const uint8_t *key, size_t key_size,
                            psa_algorithm_t alg) {
  if (xise_psa_start_aead(operation, attributes, key, key_size, alg, 1))
    return PSA_SUCCESS;
  return mbedtls_psa_aead_encrypt_setup(operation, attributes, key, key_size,
                                        alg);
}

static inline psa_status_t
xise_psa_aead_decrypt_setup(mbedtls_psa_aead_operation_t *operation,
                            const psa_key_attributes_t *attributes,
                            const uint8_t *key, size_t key_size,
                            psa_algorithm_t alg) {
  if (xise_psa_start_aead(operation, attributes, key, key_size, alg, 0))
    return PSA_SUCCESS;
  return mbedtls_psa_aead_decrypt_setup(operation, attributes, key, key_size,
                                        alg);
}

static inline psa_status_t
xise_psa_aead_set_nonce(mbedtls_psa_aead_operation_t *operation,
                        const uint8_t *nonce, size_t length) {
  xise_psa_aes *s = xise_psa_aead_state(operation);
  if (!s)
    return mbedtls_psa_aead_set_nonce(operation, nonce, length);
  if (xise_psa_is_gcm(operation->alg))
    return xise_psa_status(
        xise_aes_gcm_init(&s->mode.gcm, &s->key, nonce, length));
  return xise_psa_status(
      xise_psa_ccm_set_nonce(&s->mode.ccm, &s->key, nonce, length));
}

static inline psa_status_t
xise_psa_aead_set_lengths(mbedtls_psa_aead_operation_t *operation,
                          size_t ad_length, size_t length) {
  xise_psa_aes *s = xise_psa_aead_state(operation);
  if (!s)
    return mbedtls_psa_aead_set_lengths(operation, ad_length, length);
  if (xise_psa_is_gcm(operation->alg))
    return PSA_SUCCESS;
  return xise_psa_status(xise_psa_ccm_set_lengths(
      &s->mode.ccm, &s->key, ad_length, length, operation->tag_length));
}

static inline psa_status_t
xise_psa_aead_update_ad(mbedtls_psa_aead_operation_t *operation,
                        const uint8_t *ad, size_t length) {
  xise_psa_aes *s = xise_psa_aead_state(operation);
  if (!s)
    return mbedtls_psa_aead_update_ad(operation, ad, length);
  if (xise_psa_is_gcm(operation->alg))
    return xise_psa_status(xise_aes_gcm_associate(&s->mode.gcm, ad, length));
  xise_psa_ccm_absorb(&s->mode.ccm, &s->key, ad, length);
  return PSA_SUCCESS;
}

static inline psa_status_t
xise_psa_aead_update(mbedtls_psa_aead_operation_t *operation,
                     const uint8_t *input, size_t length, uint8_t *output,
                     size_t output_size, size_t *output_length) {
  xise_psa_aes *s = xise_psa_aead_state(operation);
  if (!s)
    return mbedtls_psa_aead_update(operation, input, length, output,
                                   output_size, output_length);
  if (output_size < length)
    return PSA_ERROR_BUFFER_TOO_SMALL;
  int result;
  if (!xise_psa_is_gcm(operation->alg))
    result = xise_psa_ccm_update(&s->mode.ccm, &s->key, operation->is_encrypt,
                                 output, input, length);
  else if (operation->is_encrypt)
    result = xise_aes_gcm_encrypt(&s->mode.gcm, output, input, length);
  else
    result = xise_aes_gcm_decrypt(&s->mode.gcm, output, input, length);
  return xise_psa_output(result, output_length, length);
}

// The core calls this to verify too, and then compares the tags.
static inline psa_status_t
xise_psa_aead_finish(mbedtls_psa_aead_operation_t *operation, uint8_t *output,
                     size_t output_size, size_t *output_length, uint8_t *tag,
                     size_t tag_size, size_t *tag_length) {
  xise_psa_aes *s = xise_psa_aead_state(operation);
  if (!s)
    return mbedtls_psa_aead_finish(operation, output, output_size,
                                   output_length, tag, tag_size, tag_length);
  if (tag_size < operation->tag_length)
    return PSA_ERROR_BUFFER_TOO_SMALL;
  *output_length = 0;
  int result;
  if (!xise_psa_is_gcm(operation->alg)) {
    result = xise_psa_ccm_finish(&s->mode.ccm, &s->key, tag);
  } else if (operation->is_encrypt) {
    result = xise_aes_gcm_final(&s->mode.gcm, tag, operation->tag_length);
  } else {
    memcpy(tag, s->claimed_tag, operation->tag_length);
    result =
        xise_aes_gcm_final_verify(&s->mode.gcm, tag, operation->tag_length);
  }
  return xise_psa_output(result, tag_length, operation->tag_length);
}

static inline psa_status_t
xise_psa_aead_abort(mbedtls_psa_aead_operation_t *operation) {
  xise_psa_aes *s = xise_psa_aead_state(operation);
  if (!s)
    return mbedtls_psa_aead_abort(operation);
  xise_psa_free_aes(s);
  memset(operation, 0, sizeof *operation);
  return PSA_SUCCESS;
}

#define mbedtls_psa_aead_encrypt xise_psa_aead_encrypt
#define mbedtls_psa_aead_decrypt xise_psa_aead_decrypt
#define mbedtls_psa_aead_encrypt_setup xise_psa_aead_encrypt_setup
#define mbedtls_psa_aead_decrypt_setup xise_psa_aead_decrypt_setup
#define mbedtls_psa_aead_set_nonce xise_psa_aead_set_nonce
#define mbedtls_psa_aead_set_lengths xise_psa_aead_set_lengths
#define mbedtls_psa_aead_update_ad xise_psa_aead_update_ad
#define mbedtls_psa_aead_update xise_psa_aead_update
#define mbedtls_psa_aead_finish xise_psa_aead_finish
#define mbedtls_psa_aead_abort xise_psa_aead_abort

#endif

#endif
