// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The end of a GCM decryption in pieces. The core asks mbedtls_psa_aead_finish
// for the right tag and compares it itself, but libxise gives out no tag after
// decrypting. So this wraps the public function, to show the driver the tag
// that it is to verify.

#ifndef XISE_PSA_AEAD_VERIFY_H
#define XISE_PSA_AEAD_VERIFY_H

#include "aead.h"

#if XISE_PSA_GCM

// The `id` of an operation on built-in code. The core's own name for it is in a
// header that can be included only once.
#define XISE_PSA_BUILT_IN_ID 1

// The core's psa_aead_verify, after the renaming below.
static psa_status_t
xise_psa_core_aead_verify(psa_aead_operation_t *operation, uint8_t *output,
                          size_t output_size, size_t *output_length,
                          const uint8_t *tag, size_t tag_length);

psa_status_t psa_aead_verify(psa_aead_operation_t *operation,
                             uint8_t *plaintext, size_t plaintext_size,
                             size_t *plaintext_length, const uint8_t *tag,
                             size_t tag_length) {
  if (operation->id == XISE_PSA_BUILT_IN_ID) {
    const mbedtls_psa_aead_operation_t *inner = &operation->ctx.mbedtls_ctx;
    xise_psa_aes *s = xise_psa_aead_state(inner);
    // The core refuses a tag of another length.
    if (s && tag_length == inner->tag_length)
      memcpy(s->claimed_tag, tag, tag_length);
  }
  return xise_psa_core_aead_verify(operation, plaintext, plaintext_size,
                                   plaintext_length, tag, tag_length);
}

#undef psa_aead_verify
#define psa_aead_verify xise_psa_core_aead_verify

#endif

#endif
