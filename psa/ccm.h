// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// CCM in pieces (NIST SP 800-38C), which PSA has and libxise does not: a
// CBC-MAC of single blocks, beside libxise's CTR. The functions return
// libxise's codes. PSA's core checks the order of the calls, and that the
// pieces add up to the lengths.

#ifndef XISE_PSA_CCM_H
#define XISE_PSA_CCM_H

#include <string.h>
#include <xise/aes.h>

// Mbed TLS refuses associated data of this length, whose encoding is longer.
#define XISE_PSA_CCM_AD_LIMIT 0xff00

typedef struct {
  // The CBC-MAC, with `filled` bytes of the next block XORed in.
  uint8_t sum[16];
  size_t filled;
  // Counter block 0, once nonce_length is set.
  uint8_t counter[16];
  size_t nonce_length;
  // These count once tag_length is set.
  size_t ad_length, length, tag_length;
  // The bytes of the message so far.
  size_t done;
} xise_psa_ccm;

// Ends the MAC's block, as if the rest of it were zeros.
static inline void xise_psa_ccm_pad(xise_psa_ccm *c, const xise_aes_key *key) {
  if (c->filled)
    xise_aes_encrypt(key, c->sum, c->sum);
  c->filled = 0;
}

static inline void xise_psa_ccm_absorb(xise_psa_ccm *c, const xise_aes_key *key,
                                       const uint8_t *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) {
    c->sum[c->filled++] ^= bytes[i];
    if (c->filled == sizeof c->sum)
      xise_psa_ccm_pad(c, key);
  }
}

// The nonce and the lengths come in either order. With both, this absorbs the
// first block and the length of the associated data.
static inline int xise_psa_ccm_begin(xise_psa_ccm *c, const xise_aes_key *key) {
  if (!c->nonce_length || !c->tag_length)
    return XISE_OK;
  uint8_t header[18];
  memcpy(header, c->counter, sizeof c->counter);
  header[0] |= (uint8_t)((c->ad_length ? 0x40 : 0) | (c->tag_length - 2) << 2);
  size_t rest = c->length;
  for (size_t i = 15; i > c->nonce_length; i--, rest >>= 8)
    header[i] = (uint8_t)rest;
  if (rest)
    return XISE_ERR_LENGTH;
  header[16] = (uint8_t)(c->ad_length >> 8);
  header[17] = (uint8_t)c->ad_length;
  xise_psa_ccm_absorb(c, key, header, c->ad_length ? 18 : 16);
  return XISE_OK;
}

static inline int xise_psa_ccm_set_nonce(xise_psa_ccm *c,
                                         const xise_aes_key *key,
                                         const uint8_t *nonce, size_t length) {
  if (length < 7 || length > 13)
    return XISE_ERR_LENGTH;
  c->nonce_length = length;
  c->counter[0] = (uint8_t)(14 - length);
  memcpy(c->counter + 1, nonce, length);
  return xise_psa_ccm_begin(c, key);
}

static inline int xise_psa_ccm_set_lengths(xise_psa_ccm *c,
                                           const xise_aes_key *key,
                                           size_t ad_length, size_t length,
                                           size_t tag_length) {
  if (ad_length >= XISE_PSA_CCM_AD_LIMIT)
    return XISE_ERR_LENGTH;
  c->ad_length = ad_length;
  c->length = length;
  c->tag_length = tag_length;
  return xise_psa_ccm_begin(c, key);
}

static inline int xise_psa_ccm_update(xise_psa_ccm *c, const xise_aes_key *key,
                                      int is_encrypt, uint8_t *output,
                                      const uint8_t *input, size_t length) {
  if (!c->done)
    xise_psa_ccm_pad(c, key);
  if (is_encrypt)
    xise_psa_ccm_absorb(c, key, input, length);
  // The message starts at counter block 1.
  int result = xise_aes_ctr(key, output, input, length, c->counter,
                            16 + (uint64_t)c->done);
  if (!is_encrypt)
    xise_psa_ccm_absorb(c, key, output, length);
  c->done += length;
  return result;
}

// Writes tag_length bytes.
static inline int xise_psa_ccm_finish(xise_psa_ccm *c, const xise_aes_key *key,
                                      uint8_t *tag) {
  if (!c->tag_length)
    return XISE_ERR_ORDER;
  xise_psa_ccm_pad(c, key);
  return xise_aes_ctr(key, tag, c->sum, c->tag_length, c->counter, 0);
}

#endif
