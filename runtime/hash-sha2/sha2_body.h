// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The steps of SHA-256 or SHA-512, and its public functions. Its own file
// defines SHA2_BITS, the initial state and round_constants, and then includes
// this one.

#include "common/bytes.h"
#include "common/wipe.h"
#include "hash-sha2/compress.h"
#include "hash-sha2/digest_body.h"

// XISE_SMALL calls a wiper after every _append.
#if XISE_SMALL
#define APPEND_WIPES
#else
#define APPEND_WIPES WIPES_OWN_REGISTERS
#endif

// Aligned bytes have code of their own where one instruction swaps a word.
#if XISE_SMALL || !(defined(__arc__) || USES_ZBB)
#define IS_ALIGNED(bytes) 0
#define AS_ALIGNED(bytes) (bytes)
#else
#define IS_ALIGNED(bytes) ((uintptr_t)(bytes) % 4 == 0)
#define AS_ALIGNED(bytes) __builtin_assume_aligned(bytes, 4)
#endif

static FOLDED sha_word load_word(const uint8_t bytes[static WORD_BYTES]) {
#if SHA2_BITS == 256
  return load_big(bytes);
#else
  return (sha_word)load_big(bytes) << 32 | load_big(bytes + 4);
#endif
}

// Loads `count` big-endian words, `group` in each iteration. `count` is a
// multiple of `group`.
static FOLDED void load_groups(sha_word *restrict to,
                               const uint8_t *restrict bytes, size_t count,
                               size_t group) {
  NOT_UNROLLED
  for (const sha_word *end = to + count; to != end;
       to += group, bytes += group * WORD_BYTES) {
    UNROLLED
    for (size_t i = 0; i < group; i++)
      to[i] = load_word(bytes + i * WORD_BYTES);
  }
}

static FOLDED void load_words(sha_word *to, const uint8_t *bytes, size_t count,
                              size_t group) {
  if (IS_ALIGNED(bytes))
    load_groups(to, AS_ALIGNED(bytes), count, group);
  else
    load_groups(to, bytes, count, group);
}

static FOLDED sha_word shift_in(sha_word x, const uint8_t *bytes,
                                size_t count) {
  NOT_UNROLLED
  while (count--)
    x = x << 8 | *bytes++;
  return x;
}

#if SCHEDULE_IN_REGISTERS
// Whether a message's aligned blocks go straight into those registers.
#if USES_ZBB && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define TAKES_BYTES 1
#else
#define TAKES_BYTES 0
#endif
typedef sha_word __attribute__((may_alias)) aliasing_word;

// Hashes the message's blocks from `from` up to `end`. If `end` is NULL, it
// hashes one block that holds words.
static NOINLINE void compress_from(sha_word state[static 8],
                                   const aliasing_word *from,
                                   const aliasing_word *end) {
  // Volatile leaves their registers to the rounds.
  const aliasing_word *volatile next, *volatile last = end;
  NOT_UNROLLED
  do {
    sha_word block[16];
    UNROLLED
    for (int i = 0; i < 16; i++)
      block[i] = from[i];
    next = end;
    if (TAKES_BYTES && end) {
      next = from + 16;
      UNROLLED
      for (int i = 0; i < 16; i++)
        block[i] = SHA2_BITS == 256 ? __builtin_bswap32((uint32_t)block[i])
                                    : (sha_word)__builtin_bswap64(block[i]);
    }
    compress(state, block, round_constants);
  } while (TAKES_BYTES && (from = next) != (end = last));
}

void SHA(_compress)(sha_word state[static 8], sha_word block[static 16]) {
  compress_from(state, block, NULL);
}
#else
#define TAKES_BYTES 0

NOINLINE void SHA(_compress)(sha_word state[static 8],
                             sha_word block[static 16]) {
  compress(state, block, round_constants);
}
#endif

// It calls nothing in a build for speed, and leaves no byte in a register.
NOINLINE APPEND_WIPES void SHA(_append)(sha_word block[static 16], size_t used,
                                        const uint8_t *bytes, size_t len) {
  sha_word *to = block + used / WORD_BYTES;
  // Complete a partial word byte by byte. XISE_SMALL loads all words that way.
  for (used %= WORD_BYTES; len && (used || XISE_SMALL); used = 0, to++) {
    size_t count = len < WORD_BYTES - used ? len : WORD_BYTES - used;
    *to = shift_in(used ? *to : 0, bytes, count);
    bytes += count, len -= count;
  }
  if (XISE_SMALL)
    return;
  size_t words = len / WORD_BYTES, rest = len % WORD_BYTES;
  load_words(to, bytes, words, 1);
  if (rest)
    to[words] = shift_in(0, bytes + len - rest, rest);
}

NOINLINE void SHA(_close)(sha_word block[static 16], size_t used,
                          uint8_t byte) {
  volatile sha_word *to = block + used / WORD_BYTES;
  sha_word last = (sha_word)byte << (8 * WORD_BYTES - 8);
  if (used % WORD_BYTES) {
    last = *to << 8 | byte;
    NOT_UNROLLED
    while (++used % WORD_BYTES)
      last <<= 8;
  }
  *to++ = last;
  NOT_UNROLLED
  while (to != block + 16)
    *to++ = 0;
}

NOINLINE void SHA(_absorb)(hash_context *ctx, const uint8_t *msg, size_t len) {
  size_t used = (size_t)ctx->length % BLOCK_BYTES;
  ctx->length += len;
  for (size_t room = BLOCK_BYTES - used; len >= room; room = BLOCK_BYTES) {
#if TAKES_BYTES
    if (!used && (uintptr_t)msg % WORD_BYTES == 0) {
      const void *first = msg;
      msg += len - len % BLOCK_BYTES, len %= BLOCK_BYTES;
      compress_from(ctx->state, first, (const void *)msg);
      break;
    }
#endif
    if (XISE_SMALL || used)
      SHA(_append)(ctx->block, used, msg, room);
    else
      load_words(ctx->block, msg, 16, 16 / WORD_BYTES);
    SHA(_compress)(ctx->state, ctx->block);
    msg += room, len -= room, used = 0;
  }
  if (len)
    SHA(_append)(ctx->block, used, msg, len);
}

NOINLINE void SHA(_finish)(hash_context *ctx) {
  size_t used = (size_t)ctx->length % BLOCK_BYTES;
  SHA(_close)(ctx->block, used, 0x80);
  if (used >= BLOCK_BYTES - 2 * WORD_BYTES) {
    SHA(_compress)(ctx->state, ctx->block);
    SHA(_close)(ctx->block, 0, 0);
  }
  // The length in bits, as two words.
  ctx->block[14] = (sha_word)(ctx->length >> (8 * WORD_BYTES - 3));
  ctx->block[15] = (sha_word)(ctx->length << 3);
  SHA(_compress)(ctx->state, ctx->block);
}

NOINLINE void SHA(_clear)(hash_context *ctx) {
  wipe_words(ctx->block, 16);
  wipe_words(ctx->state, 8);
  *(volatile uint64_t *)&ctx->length = 0;
}

void SHA(_update)(hash_context *ctx, const uint8_t *msg, size_t len) {
#if defined(__OPTIMIZE__) && !XISE_SMALL
  // Bytes that do not fill the block pass only through registers, so the stack
  // needs no wiping.
  size_t used = (size_t)ctx->length % BLOCK_BYTES;
  if (len && len < BLOCK_BYTES - used) {
    ctx->length += len;
    SHA(_append)(ctx->block, used, msg, len);
    wipe_flags();
    return;
  }
#endif
  SHA(_absorb)(ctx, msg, len);
  wipe_steps();
}
