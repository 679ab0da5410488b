// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_AES_MESSAGE_H
#define XISE_AES_MESSAGE_H

#include <stddef.h>
#include <stdint.h>

// The arguments of a function that seals or opens, but for the key and the tag.
typedef struct {
  uint8_t *out;
  const uint8_t *in, *ad, *nonce;
  size_t tag_len, len, ad_len, nonce_len;
} message;

#endif
