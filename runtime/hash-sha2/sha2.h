// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The hash that SHA2_BITS names, 224, 256, 384 or 512, for code that is written
// once for all. Its steps leave wiping the stack to their callers.
//
// SHA-224 is SHA-256 with another initial state and a truncated digest, as
// SHA-384 is of SHA-512. SHA() names what such a pair shares, and HASH() what
// each has of its own.
//
// A context's block holds words, not bytes, so that padding, HMAC's keys and a
// digest that is hashed again need no conversion. A last word that is not yet
// whole has its bytes at the low end.

#ifndef XISE_SHA2_STEPS_H
#define XISE_SHA2_STEPS_H

#include <xise/sha2.h>

#include "common/compiler.h"

#if SHA2_BITS == 224 || SHA2_BITS == 256
#define SHA(suffix) xise_sha256##suffix
typedef uint32_t sha_word;
enum { ROUNDS = 64 };
#elif SHA2_BITS == 384 || SHA2_BITS == 512
#define SHA(suffix) xise_sha512##suffix
typedef uint64_t sha_word;
enum { ROUNDS = 80 };
#else
#error "SHA2_BITS must be 224, 256, 384 or 512"
#endif

#define IS_TRUNCATED (SHA2_BITS == 224 || SHA2_BITS == 384)

#define PASTED(prefix, bits, suffix) prefix##bits##suffix
#define WITH_BITS(prefix, bits, suffix) PASTED(prefix, bits, suffix)
#define HASH(suffix) WITH_BITS(xise_sha, SHA2_BITS, suffix)
#define WIPER(suffix) WITH_BITS(wipe_after_sha, SHA2_BITS, suffix)

typedef SHA(_context) hash_context;

enum {
  WORD_BYTES = sizeof(sha_word),
  DIGEST_BYTES = SHA2_BITS / 8,
  BLOCK_BYTES = 16 * WORD_BYTES
};

extern const sha_word HASH(_initial_state)[8];

// Hashes one block into the state. It clobbers the block.
void SHA(_compress)(sha_word state[static 8], sha_word block[static 16]);

// Appends len bytes to a block that holds `used` bytes, where
// used + len <= BLOCK_BYTES. `bytes` is not NULL.
void SHA(_append)(sha_word block[static 16], size_t used, const uint8_t *bytes,
                  size_t len);

// Appends one byte to a block that holds used < BLOCK_BYTES bytes, and fills
// the rest with zeros.
void SHA(_close)(sha_word block[static 16], size_t used, uint8_t byte);

// As the public _update, without wiping the stack.
void SHA(_absorb)(hash_context *ctx, const uint8_t *msg, size_t len);

// Pads the message. The state is then its digest.
void SHA(_finish)(hash_context *ctx);

// Writes the state as a digest.
void HASH(_store)(uint8_t out[static DIGEST_BYTES],
                  const sha_word state[static 8]);

// Zeros the context.
void SHA(_clear)(hash_context *ctx);

// Volatile keeps these two from becoming calls of memcpy and memset.
static INLINED void copy_state(sha_word to[static 8],
                               const sha_word from[static 8]) {
  UNROLLED
  for (int i = 0; i < 8; i++)
    ((volatile sha_word *)to)[i] = from[i];
}

static INLINED void wipe_words(volatile sha_word *words, int count) {
  sha_word zero = 0;
#if FOR_SPEED && defined(__riscv_compressed)
  // A store from x0 has no compressed form, and one from another register has.
  __asm__("" : "+r"(zero));
#endif
  UNROLLED
  for (int i = 0; i < count; i++)
    words[i] = zero;
}

#endif
