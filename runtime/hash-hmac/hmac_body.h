// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// HMAC's functions for one hash. Its own file defines SHA2_BITS, and then
// includes this one.

#include "common/bytes.h"
#include "common/reveal.h"
#include "common/wipe.h"
#include "hash-hmac/hmac.h"

STACK_WIPER(WIPER(_hmac_step))
STACK_WIPER(WIPER(_hmac))

#if !IS_TRUNCATED
NOINLINE void SHA(_hash_key)(sha_word state[static 8],
                             const sha_word initial[static 8],
                             const sha_word key[static 16], sha_word pad) {
  sha_word block[16];
  NOT_UNROLLED
  for (int i = 0; i < 8; i++) {
    state[i] = initial[i];
    block[i] = key[i] ^ pad;
    block[8 + i] = key[8 + i] ^ pad;
  }
  SHA(_compress)(state, block);
}
#endif

NOINLINE void HMAC(_start)(hmac_context *ctx, const uint8_t *key,
                           size_t key_len) {
  // A long key is replaced by its digest, which ctx->outer holds meanwhile.
  if (key_len > BLOCK_BYTES) {
    HASH(_init)(&ctx->inner);
    SHA(_absorb)(&ctx->inner, key, key_len);
    SHA(_finish)(&ctx->inner);
    HASH(_store)((uint8_t *)ctx->outer, ctx->inner.state);
    key = (const uint8_t *)ctx->outer;
    key_len = DIGEST_BYTES;
  }
  sha_word *block = ctx->inner.block;
  if (key_len)
    SHA(_append)(block, 0, key, key_len);
  if (key_len < BLOCK_BYTES)
    SHA(_close)(block, key_len, 0);
  SHA(_hash_key)(ctx->outer, HASH(_initial_state), block, OUTER_PAD);
  SHA(_hash_key)(ctx->inner.state, HASH(_initial_state), block, INNER_PAD);
  ctx->inner.length = BLOCK_BYTES;
}

NOINLINE void HMAC(_finish)(hmac_context *ctx,
                            uint8_t out[static DIGEST_BYTES]) {
  SHA(_finish)(&ctx->inner);
  pad_digest(ctx->inner.block, ctx->inner.state, DIGEST_BYTES);
  SHA(_compress)(ctx->outer, ctx->inner.block);
  HASH(_store)(out, ctx->outer);
}

static NOINLINE void clear(hmac_context *ctx) {
  SHA(_clear)(&ctx->inner);
  wipe_words(ctx->outer, 8);
}

// A keyed context's length includes the key's block. A cleared context, whose
// tags anyone could compute, has the length 0, and _update keeps it so.
static ALWAYS_INLINE int has_key(const hmac_context *ctx) {
  return ctx->inner.length != 0;
}

static NOINLINE int finish_and_compare(hmac_context *ctx,
                                       const uint8_t tag[static DIGEST_BYTES]) {
  uint8_t *expected = (uint8_t *)ctx->inner.block;
  HMAC(_finish)(ctx, expected);
  return reveal(xise_ct_equal(expected, tag, DIGEST_BYTES)) ? XISE_OK
                                                            : XISE_ERR_TAG;
}

void HMAC(_init)(hmac_context *ctx, const uint8_t *key, size_t key_len) {
  HMAC(_start)(ctx, key, key_len);
  wipe_words(ctx->inner.block, 16);
  WIPER(_hmac_step)();
}

void HMAC(_update)(hmac_context *ctx, const uint8_t *msg, size_t len) {
  if (has_key(ctx))
    SHA(_update)(&ctx->inner, msg, len);
}

int HMAC(_final)(hmac_context *ctx, uint8_t out[static DIGEST_BYTES]) {
  if (!has_key(ctx)) {
    memset(out, 0, DIGEST_BYTES);
    return XISE_ERR_KEY;
  }
  HMAC(_finish)(ctx, out);
  clear(ctx);
  WIPER(_hmac_step)();
  return XISE_OK;
}

int HMAC(_final_verify)(hmac_context *ctx,
                        const uint8_t tag[static DIGEST_BYTES]) {
  int status = has_key(ctx) ? finish_and_compare(ctx, tag) : XISE_ERR_TAG;
  clear(ctx);
  WIPER(_hmac_step)();
  return status;
}

static NOINLINE void authenticate(uint8_t out[static DIGEST_BYTES],
                                  const uint8_t *key, size_t key_len,
                                  const uint8_t *msg, size_t len) {
  hmac_context ctx;
  HMAC(_start)(&ctx, key, key_len);
  SHA(_absorb)(&ctx.inner, msg, len);
  HMAC(_finish)(&ctx, out);
}

static NOINLINE int verify(const uint8_t tag[static DIGEST_BYTES],
                           const uint8_t *key, size_t key_len,
                           const uint8_t *msg, size_t len) {
  hmac_context ctx;
  HMAC(_start)(&ctx, key, key_len);
  SHA(_absorb)(&ctx.inner, msg, len);
  return finish_and_compare(&ctx, tag);
}

void HMAC()(uint8_t out[static DIGEST_BYTES], const uint8_t *key,
            size_t key_len, const uint8_t *msg, size_t len) {
  authenticate(out, key, key_len, msg, len);
  WIPER(_hmac)();
}

int HMAC(_verify)(const uint8_t tag[static DIGEST_BYTES], const uint8_t *key,
                  size_t key_len, const uint8_t *msg, size_t len) {
  int status = verify(tag, key, key_len, msg, len);
  WIPER(_hmac)();
  return status;
}
