// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// AES-128, -192 and -256, with CTR, CCM and GCM, in constant time. A buffer may
// have any alignment, an output may be the same buffer as an input, and a
// pointer may be null if its length is 0. With xcrf, an interrupt handler must
// keep the CRF, which holds the S-box: see docs/aes.md.

#ifndef XISE_AES_H
#define XISE_AES_H

#include <xise/common.h>

#ifdef __cplusplus
extern "C" {
#endif

// The round keys, for both directions. The members are private, and have a
// meaning only in the program that set them. An assignment copies a key.
typedef struct xise_aes_key {
  uint32_t words[112];
  uint32_t rounds;
} xise_aes_key;

// Both write k, and never read what it held. Unless len is 16, 24 or 32, the
// result is XISE_ERR_LENGTH and k is wiped. With a wiped key, the functions
// below write zeros, and the modes return XISE_ERR_KEY.
XISE_CHECK_RESULT int xise_aes_init(xise_aes_key *k, const uint8_t *key,
                                    size_t len);
void xise_aes_wipe(xise_aes_key *k);

// One block.
void xise_aes_encrypt(const xise_aes_key *k, uint8_t out[XISE_AT_LEAST(16)],
                      const uint8_t in[XISE_AT_LEAST(16)]);
void xise_aes_decrypt(const xise_aes_key *k, uint8_t out[XISE_AT_LEAST(16)],
                      const uint8_t in[XISE_AT_LEAST(16)]);

// CTR (NIST SP 800-38A), which encrypts and decrypts. `counter` is the first
// counter block, a big-endian number that counts up modulo 2^128, and `offset`
// the position of `in` within the message, in bytes. No counter block may serve
// twice under one key.
XISE_CHECK_RESULT int xise_aes_ctr(const xise_aes_key *k, uint8_t *out,
                                   const uint8_t *in, size_t len,
                                   const uint8_t counter[XISE_AT_LEAST(16)],
                                   uint64_t offset);

// CCM (NIST SP 800-38C): encrypts `in`, and authenticates it together with
// `ad`. A nonce must not serve twice under one key. Returns XISE_ERR_LENGTH
// unless tag_len is even and 4 to 16, nonce_len is 7 to 13, and len is below
// 256^(15 - nonce_len).
XISE_CHECK_RESULT int xise_aes_ccm_seal(const xise_aes_key *k, uint8_t *out,
                                        uint8_t *tag, size_t tag_len,
                                        const uint8_t *in, size_t len,
                                        const uint8_t *ad, size_t ad_len,
                                        const uint8_t *nonce, size_t nonce_len);

// Decrypts. If the tag does not verify, the result is XISE_ERR_TAG and `out` is
// zeros. Nothing else may read `out` until the call returns.
XISE_CHECK_RESULT int xise_aes_ccm_open(const xise_aes_key *k, uint8_t *out,
                                        const uint8_t *tag, size_t tag_len,
                                        const uint8_t *in, size_t len,
                                        const uint8_t *ad, size_t ad_len,
                                        const uint8_t *nonce, size_t nonce_len);

// GCM (NIST SP 800-38D): encrypts `in`, and authenticates it together with
// `ad`. A nonce must not serve twice under one key, and one of 12 bytes is the
// fastest. Returns XISE_ERR_LENGTH unless tag_len is 4, 8 or 12 to 16,
// nonce_len is at least 1, and len is at most 2^36 - 32.
XISE_CHECK_RESULT int xise_aes_gcm_seal(const xise_aes_key *k, uint8_t *out,
                                        uint8_t *tag, size_t tag_len,
                                        const uint8_t *in, size_t len,
                                        const uint8_t *ad, size_t ad_len,
                                        const uint8_t *nonce, size_t nonce_len);

// Checks the tag, and only then decrypts. If the tag does not verify, the
// result is XISE_ERR_TAG and `out` is zeros.
XISE_CHECK_RESULT int xise_aes_gcm_open(const xise_aes_key *k, uint8_t *out,
                                        const uint8_t *tag, size_t tag_len,
                                        const uint8_t *in, size_t len,
                                        const uint8_t *ad, size_t ad_len,
                                        const uint8_t *nonce, size_t nonce_len);

// GCM on a message in pieces of any length. The calls come in this order:
//
//   _init, any number of _associate, any number of _encrypt, _final
//   _init, any number of _associate, any number of _decrypt, _final_verify
//
// Any other order gives XISE_ERR_ORDER. Both final functions, and every call
// that fails, leave zeros in the context. With such a context the result is
// XISE_ERR_KEY. The members are private, and as secret as the key.
typedef struct xise_aes_gcm_context {
  uint64_t ad_len, len;
  uint32_t hash[8], counter[4], tag_mask[4], pending[8], key_stream[8];
  uint32_t stage;
  const xise_aes_key *key;
} xise_aes_gcm_context;

// ctx need not be initialised. It points to k, which must stay where and as it
// is until the message ends.
XISE_CHECK_RESULT int xise_aes_gcm_init(xise_aes_gcm_context *ctx,
                                        const xise_aes_key *k,
                                        const uint8_t *nonce, size_t nonce_len);
XISE_CHECK_RESULT int xise_aes_gcm_associate(xise_aes_gcm_context *ctx,
                                             const uint8_t *ad, size_t ad_len);

// Each writes len bytes. What _decrypt writes is not authentic until
// _final_verify has returned XISE_OK.
XISE_CHECK_RESULT int xise_aes_gcm_encrypt(xise_aes_gcm_context *ctx,
                                           uint8_t *out, const uint8_t *in,
                                           size_t len);
XISE_CHECK_RESULT int xise_aes_gcm_decrypt(xise_aes_gcm_context *ctx,
                                           uint8_t *out, const uint8_t *in,
                                           size_t len);

XISE_CHECK_RESULT int xise_aes_gcm_final(xise_aes_gcm_context *ctx,
                                         uint8_t *tag, size_t tag_len);
XISE_CHECK_RESULT int xise_aes_gcm_final_verify(xise_aes_gcm_context *ctx,
                                                const uint8_t *tag,
                                                size_t tag_len);

#ifdef __cplusplus
}
#endif

#endif
