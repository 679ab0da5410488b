// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// AES's field, on each of a word's four bytes.

#ifndef XISE_AES_FIELD_H
#define XISE_AES_FIELD_H

#include "common/compiler.h"

static ALWAYS_INLINE uint32_t doubled(uint32_t x) {
  uint32_t top = x & 0x80808080;
  return (x ^ top) << 1 ^ ((top - (top >> 7)) & 0x1b1b1b1b);
}

static ALWAYS_INLINE uint32_t quadrupled(uint32_t x) {
  uint32_t top = x & 0xc0c0c0c0, thrice = top >> 6 ^ top >> 5;
  return (x ^ top) << 2 ^ thrice ^ thrice << 3;
}

#endif
