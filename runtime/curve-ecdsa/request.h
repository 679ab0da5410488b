// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_ECDSA_REQUEST_H
#define XISE_ECDSA_REQUEST_H

#include <stdint.h>

#include "hash-sha2/lengths.h"

// What a signature is made from. `random` is the additional data of RFC 6979,
// 3.6, and may be NULL if random_len is 0.
typedef struct {
  const uint8_t *hash;
  size_t hash_len;
  const uint8_t *sk, *random;
  size_t random_len;
} ecdsa_request;

// The digest length of the hash that makes the nonce. That is the message's own
// hash, as far as its length tells, and else SHA-256.
static inline size_t nonce_digest_len(size_t hash_len) {
  return is_sha2_len(hash_len) ? hash_len : 32;
}

#endif
