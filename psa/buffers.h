// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// By default the core gives each output a private copy on the heap, as large as
// the caller's buffer, and then copies and wipes all of it. TLS offers the rest
// of its 16 KiB record for every short message, key share and signature, which
// costs more than a key agreement does. So these wrappers offer the core only
// as much as PSA says the output can need. The copy is still private.

#ifndef XISE_PSA_BUFFERS_H
#define XISE_PSA_BUFFERS_H

#include <psa/crypto.h>

#ifndef MBEDTLS_PSA_ASSUME_EXCLUSIVE_BUFFERS

// The core's functions, after the renaming below.
static psa_status_t
xise_psa_core_aead_encrypt(mbedtls_svc_key_id_t key, psa_algorithm_t alg,
                           const uint8_t *nonce, size_t nonce_length,
                           const uint8_t *ad, size_t ad_length,
                           const uint8_t *input, size_t length, uint8_t *output,
                           size_t output_size, size_t *output_length);
static psa_status_t
xise_psa_core_sign_hash(mbedtls_svc_key_id_t key, psa_algorithm_t alg,
                        const uint8_t *hash, size_t hash_length,
                        uint8_t *signature, size_t signature_size,
                        size_t *signature_length);
static psa_status_t xise_psa_core_export_public_key(mbedtls_svc_key_id_t key,
                                                    uint8_t *data,
                                                    size_t data_size,
                                                    size_t *data_length);

static inline size_t xise_psa_at_most(size_t size, size_t limit) {
  return size < limit ? size : limit;
}

// An algorithm can name a tag of up to 63 bytes. One that is too long must fail
// for that reason, and not for want of room.
psa_status_t psa_aead_encrypt(mbedtls_svc_key_id_t key, psa_algorithm_t alg,
                              const uint8_t *nonce, size_t nonce_length,
                              const uint8_t *additional_data,
                              size_t additional_data_length,
                              const uint8_t *plaintext, size_t plaintext_length,
                              uint8_t *ciphertext, size_t ciphertext_size,
                              size_t *ciphertext_length) {
  return xise_psa_core_aead_encrypt(
      key, alg, nonce, nonce_length, additional_data, additional_data_length,
      plaintext, plaintext_length, ciphertext,
      xise_psa_at_most(ciphertext_size, plaintext_length + 64),
      ciphertext_length);
}

psa_status_t psa_sign_hash(mbedtls_svc_key_id_t key, psa_algorithm_t alg,
                           const uint8_t *hash, size_t hash_length,
                           uint8_t *signature, size_t signature_size,
                           size_t *signature_length) {
  return xise_psa_core_sign_hash(
      key, alg, hash, hash_length, signature,
      xise_psa_at_most(signature_size, PSA_SIGNATURE_MAX_SIZE),
      signature_length);
}

psa_status_t psa_export_public_key(mbedtls_svc_key_id_t key, uint8_t *data,
                                   size_t data_size, size_t *data_length) {
  return xise_psa_core_export_public_key(
      key, data, xise_psa_at_most(data_size, PSA_EXPORT_PUBLIC_KEY_MAX_SIZE),
      data_length);
}

// Under MBEDTLS_PSA_CRYPTO_SPM the public names are macros already.
#undef psa_aead_encrypt
#undef psa_sign_hash
#undef psa_export_public_key
#define psa_aead_encrypt xise_psa_core_aead_encrypt
#define psa_sign_hash xise_psa_core_sign_hash
#define psa_export_public_key xise_psa_core_export_public_key

#endif

#endif
