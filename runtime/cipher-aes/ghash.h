// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// GHASH, GCM's hash. Its back end is chosen apart from the cipher's, so its
// state has the same form on all of them. Nothing here wipes.
//
// GCM numbers a block's bits from the top. Read as a big-endian integer, a
// block is therefore its polynomial in reverse, and GCM's product of A and H is
//
//   A * (H * x) * x^-128  modulo  P = x^128 + x^127 + x^126 + x^121 + 1
//
// which is a Montgomery product, as RFC 8452's appendix A shows.

#ifndef XISE_AES_GHASH_H
#define XISE_AES_GHASH_H

#include "cipher-aes/block.h"

// The state is two such integers, each with its most significant word first:
// H * x mod P, and the hash so far.
enum { HASH_KEY = 0, HASH_SUM = 4, HASH_WORDS = 8 };

// The terms x^127 + x^126 + x^121 of P, in its top word.
#define HIGH_TERMS 0xc2000000u

// Starts a hash with the key H.
static INLINED void start_hash(uint32_t hash[static HASH_WORDS],
                               const aes_block *h) {
  uint32_t carry = h->column[0] >> 7 & 1, overflows = opaque(0 - carry);
  UNROLLED
  for (int i = 3; i >= 0; i--) {
    uint32_t word = reverse_bytes(h->column[i]);
    hash[HASH_KEY + i] = word << 1 | carry;
    hash[HASH_SUM + i] = 0;
    carry = word >> 31;
  }
  hash[HASH_KEY] ^= overflows & HIGH_TERMS;
}

// For each of blocks >= 1 blocks: sum = (sum + block) * H.
void xise_ghash(uint32_t hash[static HASH_WORDS], const uint8_t *in,
                size_t blocks);

#endif
