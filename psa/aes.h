// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What AES's modes share: the choice of keys, and the state of an operation in
// pieces. The round keys are larger than the built-in context, so that state is
// on the heap, where Mbed TLS keeps its own round keys too.

#ifndef XISE_PSA_AES_H
#define XISE_PSA_AES_H

#include <xise/aes.h>

#include "ccm.h"
#include "support.h"

// Marks the `alg` of an operation as the driver's.
#define XISE_PSA_MARK PSA_ALG_VENDOR_FLAG

typedef struct {
  xise_aes_key key;
  union {
    struct {
      uint8_t counter[16];
      uint64_t offset;
    } ctr;
    xise_psa_ccm ccm;
    xise_aes_gcm_context gcm;
  } mode;
  // See aead_verify.h.
  uint8_t claimed_tag[16];
} xise_psa_aes;

// What the operation itself holds.
typedef struct {
  xise_psa_aes *state;
} xise_psa_aes_handle;

static inline int xise_psa_takes_aes(const psa_key_attributes_t *attributes,
                                     size_t key_size) {
  if (psa_get_key_type(attributes) != PSA_KEY_TYPE_AES)
    return 0;
#ifdef MBEDTLS_AES_ONLY_128_BIT_KEY_LENGTH
  return key_size == 16;
#else
  return key_size == 16 || key_size == 24 || key_size == 32;
#endif
}

static inline void xise_psa_free_aes(xise_psa_aes *state) {
  XISE_PSA_WIPE(*state);
  mbedtls_free(state);
}

// Returns NULL if the key is not the driver's, or if there is no memory. In
// some configurations the built-in code needs none.
static inline xise_psa_aes *
xise_psa_new_aes(const psa_key_attributes_t *attributes, const uint8_t *key,
                 size_t key_size) {
  if (!xise_psa_takes_aes(attributes, key_size))
    return NULL;
  xise_psa_aes *state = mbedtls_calloc(1, sizeof *state);
  if (state && xise_aes_init(&state->key, key, key_size) != XISE_OK) {
    xise_psa_free_aes(state);
    return NULL;
  }
  return state;
}

#endif
