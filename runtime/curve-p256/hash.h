// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_P256_HASH_H
#define XISE_P256_HASH_H

#include "common/bytes.h"

// The number that ECDSA takes from a hash of any length, as the 32 bytes that
// scalars.h reads: a longer hash's first ones, or a shorter hash after zeros.
static inline void fit_hash(uint8_t fitted[static 32], const uint8_t *hash,
                            size_t len) {
  size_t used = len < 32 ? len : 32;
  memset(fitted, 0, 32);
  if (used)
    memcpy(fitted + 32 - used, hash, used);
}

#endif
