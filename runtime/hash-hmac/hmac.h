// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// HMAC over the hash that SHA2_BITS names, in steps that leave wiping the stack
// and the context to their callers. SHA(_absorb) takes the message.

#ifndef XISE_HMAC_STEPS_H
#define XISE_HMAC_STEPS_H

#include <xise/hmac.h>

#include "hash-sha2/sha2.h"

#define HMAC(suffix) WITH_BITS(xise_hmac_sha, SHA2_BITS, suffix)

#define INNER_PAD ((sha_word)0x3636363636363636)
#define OUTER_PAD ((sha_word)0x5c5c5c5c5c5c5c5c)

typedef HMAC(_context) hmac_context;

// state = the hash's state after the block (key xor pad).
void SHA(_hash_key)(sha_word state[static 8], const sha_word initial[static 8],
                    const sha_word key[static 16], sha_word pad);

// As the public _init, without the wiping.
void HMAC(_start)(hmac_context *ctx, const uint8_t *key, size_t key_len);

// As the public _final, without the check and the wiping.
void HMAC(_finish)(hmac_context *ctx, uint8_t out[static DIGEST_BYTES]);

// Makes the last block of a message that is a key's block and then a digest,
// which is the first digest_len bytes of a state.
static ALWAYS_INLINE void pad_digest(sha_word block[static 16],
                                     const sha_word state[static 8],
                                     size_t digest_len) {
  copy_state(block, state);
#if FOR_SPEED
  wipe_words(block + 8, 7);
  // A digest has six, seven or eight words.
  if (digest_len < 7 * WORD_BYTES)
    block[7] = 0;
  block[digest_len / WORD_BYTES] = (sha_word)0x80 << (8 * WORD_BYTES - 8);
#else
  SHA(_close)(block, digest_len, 0x80);
#endif
  size_t bits = 8 * (BLOCK_BYTES + digest_len);
  block[15] = (sha_word)bits;
}

// Copies a context that has taken no message yet.
static inline void copy_started(hmac_context *to, const hmac_context *from) {
#if XISE_SMALL
  *to = *from;
#else
  copy_state(to->inner.state, from->inner.state);
  copy_state(to->outer, from->outer);
  to->inner.length = BLOCK_BYTES;
#endif
}

#endif
