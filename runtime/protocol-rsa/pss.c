// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RSASSA-PSS. The encoded message has one bit fewer than n:
//
//   (00 ... 00 01 salt) xor MGF1(seed), seed, bc
//
// where the seed is the hash of eight zeros, the message's hash and the salt.

#include <xise/sha2.h>

#include "common/bytes.h"
#include "protocol-rsa/key.h"

enum { MAX_HASH = 64, TRAILER = 0xbc };

typedef struct {
  size_t hash_len;
  // The masked part is the bytes from offset `start` up to `seed`. `start` is 1
  // if n's first byte is 1, as the encoded message is then a byte shorter than
  // n, and else 0. In the byte at `start`, only `top_bits` may be set.
  size_t start, seed, max_salt;
  uint8_t top_bits;
} layout;

static layout layout_of(const xise_rsa_public_key *key, size_t hash_len) {
  span n = xise_rsa_trimmed(&key->n);
  layout l = {hash_len, *n.bytes == 1, n.len - hash_len - 1, 0, 0xff};
  l.max_salt = l.seed - l.start - 1;
  while (!l.start && l.top_bits >= *n.bytes)
    l.top_bits >>= 1;
  return l;
}

// The digest is the first hash_len bytes of out. SHA-224 and SHA-384 go on as
// the hashes that they truncate, which keeps a program small.
static NOINLINE void hash_spans(uint8_t out[static MAX_HASH], size_t hash_len,
                                const span *spans, int count) {
  if (hash_len <= 32) {
    xise_sha256_context context;
    if (hash_len == 28)
      xise_sha224_init(&context);
    else
      xise_sha256_init(&context);
    for (int i = 0; i < count; i++)
      xise_sha256_update(&context, spans[i].bytes, spans[i].len);
    xise_sha256_final(&context, out);
  } else {
    xise_sha512_context context;
    if (hash_len == 48)
      xise_sha384_init(&context);
    else
      xise_sha512_init(&context);
    for (int i = 0; i < count; i++)
      xise_sha512_update(&context, spans[i].bytes, spans[i].len);
    xise_sha512_final(&context, out);
  }
}

static void find_seed(uint8_t seed[static MAX_HASH], span hash, span salt) {
  static const uint8_t zeros[8] = {0};
  const span input[] = {
      {zeros, sizeof zeros}, {hash.bytes, hash.len}, {salt.bytes, salt.len}};
  hash_spans(seed, hash.len, input, 3);
}

// XORs MGF1(seed) into the masked part, and clears the bits outside top_bits.
static void apply_mask(uint8_t *encoded, const layout *l) {
  uint8_t mask[MAX_HASH], counter[4] = {0};
  const span input[] = {{encoded + l->seed, l->hash_len},
                        {counter, sizeof counter}};
  for (size_t at = l->start; at < l->seed; counter[3]++) {
    hash_spans(mask, l->hash_len, input, 2);
    for (size_t i = 0; i < l->hash_len && at < l->seed; i++)
      encoded[at++] ^= mask[i];
  }
  encoded[l->start] &= l->top_bits;
}

typedef struct {
  uint8_t *out;
  size_t len;
  span hash, salt;
  const xise_rsa_public_key *key;
} message;

// It encodes into scratch space first, because the hash and the salt may
// overlap the output. That space has MAX_HASH bytes to spare for find_seed.
static int encode(const void *arguments, room *free) {
  const message *m = arguments;
  layout l = layout_of(m->key, m->hash.len);
  if (m->salt.len > l.max_salt)
    return XISE_ERR_LENGTH;
  uint8_t *encoded = (uint8_t *)free->next;
  uint8_t *salt = encoded + l.seed - m->salt.len;
  memset(encoded, 0, m->len);
  salt[-1] = 1;
  if (m->salt.len)
    memcpy(salt, m->salt.bytes, m->salt.len);
  find_seed(encoded + l.seed, m->hash, m->salt);
  encoded[m->len - 1] = TRAILER;
  apply_mask(encoded, &l);
  memcpy(m->out, encoded, m->len);
  return XISE_OK;
}

int xise_rsa_pss_sign(uint8_t *sig, size_t sig_len, const uint8_t *hash,
                      size_t hash_len, const uint8_t *salt, size_t salt_len,
                      const xise_rsa_private_key *key) {
  const xise_rsa_public_key *public_key = &key->public_key;
  int status =
      xise_rsa_signature_status(sig_len, hash_len, public_key, XISE_ERR_LENGTH);
  if (status == XISE_OK)
    status = xise_with_room(
        encode,
        &(message){
            sig, sig_len, {hash, hash_len}, {salt, salt_len}, public_key},
        (sig_len + MAX_HASH + 3) / 4);
  return xise_rsa_finish_signature(status, sig, sig_len, key);
}

static NOINLINE int is_encoding(uint8_t *encoded, const layout *l,
                                const uint8_t *hash, size_t salt_len) {
  if (encoded[l->seed + l->hash_len] != TRAILER || (l->start && *encoded) ||
      encoded[l->start] > l->top_bits)
    return 0;
  apply_mask(encoded, l);
  size_t one = l->start;
  while (one < l->seed - 1 && encoded[one] == 0)
    one++;
  span salt = {encoded + one + 1, l->seed - one - 1};
  if (encoded[one] != 1 ||
      (salt_len != XISE_RSA_ANY_SALT && salt_len != salt.len))
    return 0;
  uint8_t seed[MAX_HASH];
  find_seed(seed, (span){hash, l->hash_len}, salt);
  return xise_ct_equal(seed, encoded + l->seed, l->hash_len);
}

int xise_rsa_pss_verify(const uint8_t *sig, size_t sig_len, const uint8_t *hash,
                        size_t hash_len, size_t salt_len,
                        const xise_rsa_public_key *key) {
  uint8_t opened[XISE_RSA_MAX_BYTES];
  int status =
      xise_rsa_signature_status(sig_len, hash_len, key, XISE_ERR_SIGNATURE);
  if (status != XISE_OK)
    return status;
  layout l = layout_of(key, hash_len);
  if (salt_len != XISE_RSA_ANY_SALT && salt_len > l.max_salt)
    return XISE_ERR_LENGTH;
  return xise_rsa_raw_public(opened, sig, sig_len, key) == XISE_OK &&
                 is_encoding(opened, &l, hash, salt_len)
             ? XISE_OK
             : XISE_ERR_SIGNATURE;
}
