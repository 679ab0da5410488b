// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_SHA2_LENGTHS_H
#define XISE_SHA2_LENGTHS_H

#include <stddef.h>

// Whether len is that of a digest of SHA-224, SHA-256, SHA-384 or SHA-512.
static inline int is_sha2_len(size_t len) {
  return len == 28 || len == 32 || len == 48 || len == 64;
}

#endif
