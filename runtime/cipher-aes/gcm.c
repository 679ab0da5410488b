// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// GCM over AES, with the names of NIST SP 800-38D. A whole message takes the
// same steps as one in pieces, with a context on the stack. In a context:
//
//   hash         GHASH's state
//   pending      the bytes that do not yet fill a block for it, then zeros
//                up to a block, and then room for the block of lengths
//   counter      that of the next block of key stream to be computed
//   key_stream   the latest step of it, if the text ends within that step
//   tag_mask     the encryption of the block J0

#include "cipher-aes/counter.h"
#include "cipher-aes/ghash.h"
#include "cipher-aes/message.h"
#include "common/wipe.h"

STACK_WIPER(wipe_after_aes_gcm)
STACK_WIPER(wipe_after_aes_gcm_step)

typedef xise_aes_gcm_context context;
typedef enum { UNSET, ASSOCIATING, ENCRYPTING, DECRYPTING } stage;

enum { PLAIN_NONCE_BYTES = 12 };
#define MOST_TEXT_BYTES ((UINT64_C(1) << 36) - 32)
// Of associated data and of a nonce, whose lengths in bits must fit 64.
#define MOST_OTHER_BYTES ((UINT64_C(1) << 61) - 1)

_Static_assert(sizeof((context *)0)->key_stream >= STEP_BYTES &&
                   sizeof((context *)0)->hash == HASH_WORDS * sizeof(uint32_t),
               "the context has room for every back end");

static NOINLINE void xor_steps(schedule keys, uint32_t counter[4], uint8_t *out,
                               const uint8_t *in, size_t steps) {
  xor_key_stream(keys, counter, 1, out, in, steps);
}

// Apart from its caller, whose copies of secrets would else go through the CRF.
static NOINLINE void encrypt_pair(schedule keys, aes_block pair[2]) {
  load_box();
  encrypt_blocks(keys, pair, 2);
}

// out = a xor b, for less than a step. out may be a or b.
static NOINLINE void xor_bytes(uint8_t *out, const uint8_t *a, const uint8_t *b,
                               size_t len) {
  const uint8_t *end = a + len;
#if MOVES_WORDS
  if (((uintptr_t)out | (uintptr_t)a | (uintptr_t)b) % 4 == 0) {
    NOT_UNROLLED
    for (const uint8_t *last = end - len % 4; a != last;
         out += 4, a += 4, b += 4)
      *(aliasing_word *)out =
          *(const aliasing_word *)a ^ *(const aliasing_word *)b;
  }
#endif
  NOT_UNROLLED
  while (a != end)
    *out++ = *a++ ^ *b++;
}

// Volatile keeps this from becoming a call of memset.
static INLINED void zero_words(volatile uint32_t *words, int count) {
  UNROLLED
  for (int i = 0; i < count; i++)
    words[i] = 0;
}

static INLINED void hash_pending(context *ctx) {
  xise_ghash(ctx->hash, (const uint8_t *)ctx->pending, 1);
  zero_words(ctx->pending, 4);
}

// Hashes len bytes that follow `position` others of their kind.
static NOINLINE void hash(context *ctx, size_t position, const uint8_t *in,
                          size_t len) {
  uint8_t *pending = (uint8_t *)ctx->pending;
  size_t used = position % BLOCK_BYTES;
  if (used && len >= BLOCK_BYTES - used) {
    xor_bytes(pending + used, pending + used, in, BLOCK_BYTES - used);
    hash_pending(ctx);
    in += BLOCK_BYTES - used;
    len -= BLOCK_BYTES - used;
    used = 0;
  }
  size_t rest = len % BLOCK_BYTES;
  if (len != rest)
    xise_ghash(ctx->hash, in, len / BLOCK_BYTES);
  if (rest)
    xor_bytes(pending + used, pending + used, in + (len - rest), rest);
}

// Ends the associated data, which had len bytes.
static INLINED void pad(context *ctx, uint64_t len) {
  if (len % BLOCK_BYTES)
    hash_pending(ctx);
}

// Ends the text or the nonce, which had `second` bytes, and then hashes the
// block of the two lengths. One call takes both blocks.
static INLINED void end_hash(context *ctx, uint64_t first, uint64_t second) {
  uint8_t *blocks = (uint8_t *)ctx->pending, *lengths = blocks + BLOCK_BYTES;
  store_block(lengths, &(aes_block){{reverse_bytes((uint32_t)(first >> 29)),
                                     reverse_bytes((uint32_t)first << 3),
                                     reverse_bytes((uint32_t)(second >> 29)),
                                     reverse_bytes((uint32_t)second << 3)}});
  size_t are_pending = second % BLOCK_BYTES != 0;
  xise_ghash(ctx->hash, are_pending ? blocks : lengths, 1 + are_pending);
  zero_words(ctx->pending, 4);
}

// Encrypts or decrypts len bytes that follow `position` others. out may be in.
static NOINLINE void xor_text(context *ctx, schedule keys, size_t position,
                              uint8_t *out, const uint8_t *in, size_t len) {
  uint8_t *stream = (uint8_t *)ctx->key_stream;
  size_t used = position % STEP_BYTES;
  if (used && len) {
    size_t taken = len < STEP_BYTES - used ? len : STEP_BYTES - used;
    xor_bytes(out, in, stream + used, taken);
    out += taken;
    in += taken;
    len -= taken;
  }
  size_t rest = len % STEP_BYTES, whole = len - rest;
  if (whole)
    xor_steps(keys, ctx->counter, out, in, whole / STEP_BYTES);
  if (rest) {
    zero_words(ctx->key_stream, STEP_BYTES / 4);
    xor_steps(keys, ctx->counter, stream, stream, 1);
    xor_bytes(out + whole, in + whole, stream, rest);
  }
}

// For a nonce that is not plain, J0 is its hash. Sets the counter and the mask.
static NOINLINE void hash_nonce(context *ctx, schedule keys,
                                const uint8_t *nonce, size_t len) {
  hash(ctx, 0, nonce, len);
  end_hash(ctx, 0, len);
  NOT_UNROLLED
  for (int i = 0; i < 4; i++)
    ctx->counter[i] = ctx->hash[HASH_SUM + i];
  zero_words(ctx->hash + HASH_SUM, 4);
  zero_words(ctx->tag_mask, 4);
  uint8_t *mask = (uint8_t *)ctx->tag_mask;
  xor_text(ctx, keys, 0, mask, mask, BLOCK_BYTES);
  ctx->counter[3] -= LANES - 1;
}

// Sets all that the steps below read, but for the lengths and the stage. With a
// plain nonce, H and the mask are computed together.
static NOINLINE void start(context *ctx, schedule keys, const uint8_t *nonce,
                           size_t nonce_len) {
  aes_block pair[2];
  UNROLLED
  for (int i = 0; i < 4; i++)
    pair[0].column[i] = pair[1].column[i] = 0;
  if (nonce_len == PLAIN_NONCE_BYTES) {
    UNROLLED
    for (int i = 0; i < 3; i++) {
      pair[1].column[i] = load_little(nonce + 4 * i);
      ctx->counter[i] = reverse_bytes(pair[1].column[i]);
    }
    pair[1].column[3] = reverse_bytes(1);
    ctx->counter[3] = 2;
  }
  encrypt_pair(keys, pair);
  start_hash(ctx->hash, &pair[0]);
  store_block((uint8_t *)ctx->tag_mask, &pair[1]);
  zero_words(ctx->pending, 4);
  if (nonce_len != PLAIN_NONCE_BYTES)
    hash_nonce(ctx, keys, nonce, nonce_len);
}

// Ends the hash, and turns the mask into the untruncated tag. The associated
// data has been padded.
static NOINLINE void finish(context *ctx) {
  end_hash(ctx, ctx->ad_len, ctx->len);
  aes_block tag;
  load_block(&tag, (const uint8_t *)ctx->tag_mask);
  UNROLLED
  for (int i = 0; i < 4; i++)
    tag.column[i] ^= reverse_bytes(ctx->hash[HASH_SUM + i]);
  store_block((uint8_t *)ctx->tag_mask, &tag);
}

// These two follow `finish`, which leaves `pending` as zeros.
static INLINED void write_tag(context *ctx, uint8_t *tag, size_t len) {
  xor_bytes(tag, (const uint8_t *)ctx->tag_mask, (const uint8_t *)ctx->pending,
            len);
}

static INLINED int verify_tag(context *ctx, const uint8_t *tag, size_t len) {
  uint32_t *difference = ctx->pending;
  xor_bytes((uint8_t *)difference, (const uint8_t *)ctx->tag_mask, tag, len);
  uint32_t differ =
      difference[0] | difference[1] | difference[2] | difference[3];
  return reveal((int)xise_ct_nonzero(differ)) ? XISE_ERR_TAG : XISE_OK;
}

static ALWAYS_INLINE int is_tag_length(size_t len) {
  return len == 4 || len == 8 || (len >= 12 && len <= BLOCK_BYTES);
}

// Whether so_far + more <= most, where so_far <= most.
static ALWAYS_INLINE int fits(uint64_t so_far, uint64_t more, uint64_t most) {
  return more <= most - so_far;
}

static ALWAYS_INLINE int is_nonce_length(size_t len) {
  return len && fits(0, len, MOST_OTHER_BYTES);
}

// A whole message.

// Checks the arguments, and takes all that comes before the text.
static INLINED int start_message(context *ctx, schedule *keys,
                                 const xise_aes_key *k, const message *m) {
  if (!is_tag_length(m->tag_len) || !is_nonce_length(m->nonce_len) ||
      !fits(0, m->len, MOST_TEXT_BYTES) ||
      !fits(0, m->ad_len, MOST_OTHER_BYTES))
    return XISE_ERR_LENGTH;
  if (!find_schedule(keys, k))
    return XISE_ERR_KEY;
  ctx->ad_len = m->ad_len;
  ctx->len = m->len;
  start(ctx, *keys, m->nonce, m->nonce_len);
  hash(ctx, 0, m->ad, m->ad_len);
  pad(ctx, m->ad_len);
  return XISE_OK;
}

static NOINLINE int seal(const xise_aes_key *k, const message *m,
                         uint8_t *tag) {
  context ctx;
  schedule keys;
  int status = start_message(&ctx, &keys, k, m);
  if (status != XISE_OK)
    return fail(m->out, m->len, fail(tag, m->tag_len, status));
  xor_text(&ctx, keys, 0, m->out, m->in, m->len);
  hash(&ctx, 0, m->out, m->len);
  finish(&ctx);
  write_tag(&ctx, tag, m->tag_len);
  return XISE_OK;
}

static NOINLINE int unseal(const xise_aes_key *k, const message *m,
                           const uint8_t *tag) {
  context ctx;
  schedule keys;
  int status = start_message(&ctx, &keys, k, m);
  if (status == XISE_OK) {
    hash(&ctx, 0, m->in, m->len);
    finish(&ctx);
    status = verify_tag(&ctx, tag, m->tag_len);
  }
  if (status != XISE_OK)
    return fail(m->out, m->len, status);
  xor_text(&ctx, keys, 0, m->out, m->in, m->len);
  return XISE_OK;
}

int xise_aes_gcm_seal(const xise_aes_key *k, uint8_t *out, uint8_t *tag,
                      size_t tag_len, const uint8_t *in, size_t len,
                      const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
                      size_t nonce_len) {
  message m = {out, in, ad, nonce, tag_len, len, ad_len, nonce_len};
  int status = seal(k, &m, tag);
  wipe_after_aes_gcm();
  return status;
}

int xise_aes_gcm_open(const xise_aes_key *k, uint8_t *out, const uint8_t *tag,
                      size_t tag_len, const uint8_t *in, size_t len,
                      const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
                      size_t nonce_len) {
  message m = {out, in, ad, nonce, tag_len, len, ad_len, nonce_len};
  int status = unseal(k, &m, tag);
  wipe_after_aes_gcm();
  return status;
}

// A message in pieces.

// Wipes the context, and returns `status`.
static NOINLINE int end_message(context *ctx, int status) {
  xise_ct_wipe(ctx, sizeof *ctx);
  return status;
}

static NOINLINE int init(context *ctx, const xise_aes_key *k,
                         const uint8_t *nonce, size_t nonce_len) {
  schedule keys;
  if (!is_nonce_length(nonce_len))
    return end_message(ctx, XISE_ERR_LENGTH);
  if (!find_schedule(&keys, k))
    return end_message(ctx, XISE_ERR_KEY);
  ctx->ad_len = ctx->len = 0;
  ctx->stage = ASSOCIATING;
  ctx->key = k;
  start(ctx, keys, nonce, nonce_len);
  return XISE_OK;
}

// Moves on to the stage `wanted`, unless the context is there already.
static NOINLINE int enter(context *ctx, schedule *keys, stage wanted) {
  if (ctx->stage == UNSET || ctx->stage > DECRYPTING ||
      !find_schedule(keys, ctx->key))
    return XISE_ERR_KEY;
  if (ctx->stage == wanted)
    return XISE_OK;
  if (ctx->stage != ASSOCIATING)
    return XISE_ERR_ORDER;
  ctx->stage = wanted;
  pad(ctx, ctx->ad_len);
  return XISE_OK;
}

static NOINLINE int associate(context *ctx, const uint8_t *ad, size_t len) {
  schedule keys;
  int status = enter(ctx, &keys, ASSOCIATING);
  if (status == XISE_OK && !fits(ctx->ad_len, len, MOST_OTHER_BYTES))
    status = XISE_ERR_LENGTH;
  if (status != XISE_OK)
    return end_message(ctx, status);
  hash(ctx, (size_t)ctx->ad_len, ad, len);
  ctx->ad_len += len;
  return XISE_OK;
}

static NOINLINE int take_text(context *ctx, uint8_t *out, const uint8_t *in,
                              size_t len, stage direction) {
  schedule keys;
  int status = enter(ctx, &keys, direction);
  if (status == XISE_OK && !fits(ctx->len, len, MOST_TEXT_BYTES))
    status = XISE_ERR_LENGTH;
  if (status != XISE_OK)
    return fail(out, len, end_message(ctx, status));
  size_t position = (size_t)ctx->len;
  ctx->len += len;
  if (direction == DECRYPTING)
    hash(ctx, position, in, len);
  xor_text(ctx, keys, position, out, in, len);
  if (direction == ENCRYPTING)
    hash(ctx, position, out, len);
  return XISE_OK;
}

static INLINED int finish_pieces(context *ctx, stage direction,
                                 size_t tag_len) {
  schedule keys;
  int status = enter(ctx, &keys, direction);
  if (status != XISE_OK)
    return status;
  if (!is_tag_length(tag_len))
    return XISE_ERR_LENGTH;
  finish(ctx);
  return XISE_OK;
}

static NOINLINE int final(context *ctx, uint8_t *tag, size_t len) {
  int status = finish_pieces(ctx, ENCRYPTING, len);
  if (status == XISE_OK)
    write_tag(ctx, tag, len);
  else
    fail(tag, len, status);
  return end_message(ctx, status);
}

static NOINLINE int final_verify(context *ctx, const uint8_t *tag, size_t len) {
  int status = finish_pieces(ctx, DECRYPTING, len);
  if (status == XISE_OK)
    status = verify_tag(ctx, tag, len);
  return end_message(ctx, status);
}

// Wipes the stack below a step's caller, and returns the step's status.
static ALWAYS_INLINE int wiped(int status) {
  wipe_after_aes_gcm_step();
  return status;
}

int xise_aes_gcm_init(context *ctx, const xise_aes_key *k, const uint8_t *nonce,
                      size_t nonce_len) {
  return wiped(init(ctx, k, nonce, nonce_len));
}

int xise_aes_gcm_associate(context *ctx, const uint8_t *ad, size_t ad_len) {
  return wiped(associate(ctx, ad, ad_len));
}

int xise_aes_gcm_encrypt(context *ctx, uint8_t *out, const uint8_t *in,
                         size_t len) {
  return wiped(take_text(ctx, out, in, len, ENCRYPTING));
}

int xise_aes_gcm_decrypt(context *ctx, uint8_t *out, const uint8_t *in,
                         size_t len) {
  return wiped(take_text(ctx, out, in, len, DECRYPTING));
}

int xise_aes_gcm_final(context *ctx, uint8_t *tag, size_t tag_len) {
  return wiped(final(ctx, tag, tag_len));
}

int xise_aes_gcm_final_verify(context *ctx, const uint8_t *tag,
                              size_t tag_len) {
  return wiped(final_verify(ctx, tag, tag_len));
}
