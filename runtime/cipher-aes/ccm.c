// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// CCM over AES. The CBC-MAC state is kept with the latest block XORed in but
// not yet encrypted, and is encrypted together with the next counter block. So
// sealing and opening both take one pair of blocks for each 16 bytes, and one
// more pair for the tag.

#include "cipher-aes/cipher.h"
#include "cipher-aes/message.h"
#include "common/wipe.h"

STACK_WIPER(wipe_after_aes_ccm)

typedef enum { ASSOCIATED_DATA, SEAL, OPEN } task;
enum { SUM, PAD };

typedef struct {
  schedule keys;
  // The CBC-MAC state at SUM, and a block of key stream at PAD.
  aes_block pair[2];
  // Counter block 0, and the number of the next.
  aes_block counter;
  size_t number;
} ccm_state;

static ALWAYS_INLINE uint32_t high_word(size_t x) {
  return (uint32_t)((uint64_t)x >> 32);
}

// x = counter block 0 with a big-endian number in its last bytes. The number
// must fit in the bytes after the nonce.
static INLINED void put_number(aes_block *x, const aes_block *counter,
                               size_t number) {
  x->column[0] = counter->column[0];
  x->column[1] = counter->column[1];
  x->column[2] = counter->column[2] ^ reverse_bytes(high_word(number));
  x->column[3] = counter->column[3] ^ reverse_bytes((uint32_t)number);
}

// For each block: SUM = E(SUM) xor plaintext, and out = in xor E(counter) with
// the next counter block. out may be in. Associated data only updates SUM, and
// has no `out`.
static NOINLINE void take_blocks(ccm_state *s, task job, uint8_t *out,
                                 const uint8_t *in, size_t blocks) {
  load_box();
  NOT_UNROLLED
  for (; blocks; blocks--, in += BLOCK_BYTES) {
    if (job != ASSOCIATED_DATA)
      put_number(&s->pair[PAD], &s->counter, s->number++);
    encrypt_blocks(s->keys, s->pair, job == ASSOCIATED_DATA ? 1 : 2);
    aes_block text;
    load_block(&text, in);
    add_words(s->pair[SUM].column, text.column);
    if (job == OPEN)
      add_words(s->pair[SUM].column, s->pair[PAD].column);
    if (job != ASSOCIATED_DATA) {
      add_words(text.column, s->pair[PAD].column);
      store_block(out, &text);
      out += BLOCK_BYTES;
    }
  }
}

// The same for len bytes. The MAC pads the last block with zeros.
static NOINLINE void take(ccm_state *s, task job, uint8_t *out,
                          const uint8_t *in, size_t len) {
  size_t rest = len % BLOCK_BYTES, whole = len - rest;
  if (whole)
    take_blocks(s, job, out, in, whole / BLOCK_BYTES);
  if (!rest)
    return;
  _Alignas(uint32_t) uint8_t part[BLOCK_BYTES] = {0};
  memcpy(part, in + whole, rest);
  take_blocks(s, job, part, part, 1);
  if (job != ASSOCIATED_DATA)
    memcpy(out + whole, part, rest);
  if (job == OPEN) {
    // The padding was decrypted too, so key stream went into the MAC in place
    // of zeros. This XORs it out again.
    aes_block padding;
    memset(part, 0, rest);
    load_block(&padding, part);
    add_words(s->pair[SUM].column, padding.column);
  }
}

// The first block starts with the length, in 2, 4 or 8 bytes. The marker ff fe
// or ff ff precedes the longer forms.
static void take_associated_data(ccm_state *s, const uint8_t *ad, size_t len) {
  _Alignas(uint32_t) uint8_t first[BLOCK_BYTES] = {0};
  size_t header = len < 0xff00 ? 2 : high_word(len) ? 10 : 6;
  if (header > 2) {
    first[0] = 0xff;
    first[1] = header == 6 ? 0xfe : 0xff;
  }
  for (size_t left = len, i = header; left; left >>= 8)
    first[--i] = (uint8_t)left;
  size_t taken = len < BLOCK_BYTES - header ? len : BLOCK_BYTES - header;
  memcpy(first + header, ad, taken);
  take_blocks(s, ASSOCIATED_DATA, NULL, first, 1);
  take(s, ASSOCIATED_DATA, NULL, ad + taken, len - taken);
}

// Encrypts or decrypts, and XORs the untruncated tag into `tag`.
static void process(schedule keys, task job, const message *m,
                    uint8_t tag[static BLOCK_BYTES]) {
  _Alignas(uint32_t) uint8_t counter[BLOCK_BYTES] = {0};
  counter[0] = (uint8_t)(14 - m->nonce_len);
  memcpy(counter + 1, m->nonce, m->nonce_len);
  ccm_state s;
  s.keys = keys;
  s.number = 1;
  load_block(&s.counter, counter);
  put_number(&s.pair[SUM], &s.counter, m->len);
  s.pair[SUM].column[0] |= (m->ad_len ? 0x40 : 0) | (uint32_t)(m->tag_len - 2)
                                                        << 2;
  if (m->ad_len)
    take_associated_data(&s, m->ad, m->ad_len);
  take(&s, job, m->out, m->in, m->len);

  // Opening `tag` as one more block, under counter block 0, leaves
  // E(SUM) xor E(counter 0) xor tag in SUM.
  s.number = 0;
  take_blocks(&s, OPEN, tag, tag, 1);
  store_block(tag, &s.pair[SUM]);
}

static NOINLINE void seal(schedule keys, const message *m, uint8_t *tag) {
  _Alignas(uint32_t) uint8_t whole[BLOCK_BYTES] = {0};
  process(keys, SEAL, m, whole);
  memcpy(tag, whole, m->tag_len);
}

static NOINLINE int unseal(schedule keys, const message *m,
                           const uint8_t *tag) {
  _Alignas(uint32_t) uint8_t difference[BLOCK_BYTES] = {0};
  memcpy(difference, tag, m->tag_len);
  process(keys, OPEN, m, difference);
  uint32_t differ = 0;
  NOT_UNROLLED
  for (size_t i = 0; i < m->tag_len; i += 2)
    differ = opaque(differ | difference[i] | difference[i + 1]);
  return reveal((int)xise_ct_nonzero(differ)) ? XISE_ERR_TAG : XISE_OK;
}

static int check(schedule *keys, const xise_aes_key *k, const message *m) {
  if (m->tag_len < 4 || m->tag_len > 16 || m->tag_len % 2 || m->nonce_len < 7 ||
      m->nonce_len > 13)
    return XISE_ERR_LENGTH;
  size_t length_bytes = 15 - m->nonce_len;
  if (length_bytes < sizeof m->len && m->len >> 8 * length_bytes)
    return XISE_ERR_LENGTH;
  return find_schedule(keys, k) ? XISE_OK : XISE_ERR_KEY;
}

int xise_aes_ccm_seal(const xise_aes_key *k, uint8_t *out, uint8_t *tag,
                      size_t tag_len, const uint8_t *in, size_t len,
                      const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
                      size_t nonce_len) {
  message m = {out, in, ad, nonce, tag_len, len, ad_len, nonce_len};
  schedule keys;
  int status = check(&keys, k, &m);
  if (status != XISE_OK)
    return fail(out, len, fail(tag, tag_len, status));
  seal(keys, &m, tag);
  wipe_after_aes_ccm();
  return XISE_OK;
}

int xise_aes_ccm_open(const xise_aes_key *k, uint8_t *out, const uint8_t *tag,
                      size_t tag_len, const uint8_t *in, size_t len,
                      const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
                      size_t nonce_len) {
  message m = {out, in, ad, nonce, tag_len, len, ad_len, nonce_len};
  schedule keys;
  int status = check(&keys, k, &m);
  if (status == XISE_OK)
    status = unseal(keys, &m, tag);
  wipe_after_aes_ccm();
  return status == XISE_OK ? status : fail(out, len, status);
}
