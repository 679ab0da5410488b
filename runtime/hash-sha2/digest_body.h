// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions in which a truncated hash differs from the full one: those that
// take the initial state or write a digest. The including file defines
// SHA2_BITS and the initial state.

#include "common/bytes.h"
#include "common/wipe.h"
#include "hash-sha2/sha2.h"

// XISE_SMALL has only the deeper wiper.
STACK_WIPER(WIPER(_whole))
#if XISE_SMALL
#define wipe_steps WIPER(_whole)
#else
STACK_WIPER(WIPER(_step))
#define wipe_steps WIPER(_step)
#endif

NOINLINE void HASH(_store)(uint8_t out[static DIGEST_BYTES],
                           const sha_word state[static 8]) {
  NOT_UNROLLED
  for (int i = 0; i < DIGEST_BYTES / WORD_BYTES; i++, out += WORD_BYTES) {
    sha_word x = state[i];
#if SHA2_BITS > 256
    store_big(out, (uint32_t)(x >> 32));
#endif
    store_big(out + WORD_BYTES - 4, (uint32_t)x);
  }
}

NOINLINE void HASH(_init)(hash_context *ctx) {
  copy_state(ctx->state, HASH(_initial_state));
  ctx->length = 0;
}

void HASH(_final)(hash_context *ctx, uint8_t out[static DIGEST_BYTES]) {
  SHA(_finish)(ctx);
  HASH(_store)(out, ctx->state);
  SHA(_clear)(ctx);
  wipe_steps();
}

static NOINLINE void hash(uint8_t out[static DIGEST_BYTES], const uint8_t *msg,
                          size_t len) {
  hash_context ctx;
  HASH(_init)(&ctx);
  SHA(_absorb)(&ctx, msg, len);
  SHA(_finish)(&ctx);
  HASH(_store)(out, ctx.state);
}

void HASH()(uint8_t out[static DIGEST_BYTES], const uint8_t *msg, size_t len) {
  hash(out, msg, len);
  WIPER(_whole)();
}

#if IS_TRUNCATED
void HASH(_update)(hash_context *ctx, const uint8_t *msg, size_t len) {
  SHA(_update)(ctx, msg, len);
}
#endif
