// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions of drbg.h for SHA-256 or SHA-512, and for its truncated
// variant. The including file defines SHA2_BITS.

#include "common/bytes.h"
#include "hash-hmac/drbg.h"
#include "hash-hmac/hmac.h"

typedef SHA(_drbg) generator;

// out = the hash of a padded key and a digest, where `keyed` is the state after
// that key. out may be `digest`.
static NOINLINE void hash_digest(sha_word out[static 8],
                                 const sha_word keyed[static 8],
                                 const sha_word digest[static 8],
                                 size_t digest_len) {
  sha_word block[16];
  pad_digest(block, digest, digest_len);
  copy_state(out, keyed);
  SHA(_compress)(out, block);
}

// K = the first len bytes of the block, which it clobbers.
static NOINLINE void set_key(generator *g, sha_word block[static 16],
                             size_t len) {
  SHA(_close)(block, len, 0);
  SHA(_hash_key)(g->inner, g->initial, block, INNER_PAD);
  SHA(_hash_key)(g->outer, g->initial, block, OUTER_PAD);
}

// K = 0.
static void set_first_key(generator *g) {
#if SHA2_BITS == 256 && FOR_SPEED
  // SHA-256's states after a block of either pad. They save two of the 18
  // compressions that a nonce for P-256 takes.
  static const sha_word inner[8] = {0xf454dead, 0x9725214f, 0x90daf2a0,
                                    0xdf1228ea, 0x64e5750f, 0xa3924181,
                                    0x824a932b, 0xf8e04e32};
  static const sha_word outer[8] = {0xd385480f, 0x7abb6477, 0x37c9c538,
                                    0x5dd82467, 0x8e043a72, 0x753434b0,
                                    0xdeb82818, 0x361d45a6};
  if (g->digest_len == DIGEST_BYTES) {
    memcpy(g->inner, inner, sizeof inner);
    memcpy(g->outer, outer, sizeof outer);
    return;
  }
#endif
  sha_word block[16];
  set_key(g, block, 0);
}

// V = HMAC_K(V).
static NOINLINE void advance(generator *g) {
  hash_digest(g->v, g->inner, g->v, g->digest_len);
  hash_digest(g->v, g->outer, g->v, g->digest_len);
}

// K = HMAC_K(V || separator || seed), and then V = HMAC_K(V). `seed` may be
// NULL.
static NOINLINE void update(generator *g, uint8_t separator,
                            const drbg_seed *seed) {
  hash_context ctx;
  NOT_UNROLLED
  for (int i = 0; i < 8; i++)
    ctx.state[i] = g->inner[i], ctx.block[i] = g->v[i];
  ctx.block[g->digest_len / WORD_BYTES] = separator;
  ctx.length = BLOCK_BYTES + g->digest_len + 1;
  if (seed) {
    SHA(_absorb)(&ctx, seed->input, seed->input_len);
    SHA(_absorb)(&ctx, seed->extra, seed->extra_len);
  }
  SHA(_finish)(&ctx);
  hash_digest(ctx.block, g->outer, ctx.state, g->digest_len);
  set_key(g, ctx.block, g->digest_len);
  advance(g);
}

void SHA(_drbg_start)(generator *g, const sha_word *initial, size_t digest_len,
                      const drbg_seed *seed) {
  g->initial = initial;
  g->digest_len = digest_len;
  g->has_generated = 0;
  memset(g->v, 1, sizeof g->v);
  set_first_key(g);
  update(g, 0, seed);
  update(g, 1, seed);
}

void SHA(_drbg_generate)(generator *g, uint8_t *out, size_t len) {
  if (g->has_generated)
    update(g, 0, NULL);
  g->has_generated = 1;
  while (len) {
    uint8_t bytes[DIGEST_BYTES];
    size_t taken = len < g->digest_len ? len : g->digest_len;
    advance(g);
    HASH(_store)(bytes, g->v);
    memcpy(out, bytes, taken);
    out += taken, len -= taken;
  }
}
