// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// HMAC (RFC 2104) with the SHA-2 hashes, in a time that depends on lengths
// alone. A key may have any length. A buffer may have any alignment, out may
// overlap any input, and an input of length 0 may be NULL.

#ifndef XISE_HMAC_H
#define XISE_HMAC_H

#include <xise/sha2.h>

#ifdef __cplusplus
extern "C" {
#endif

// A tag in progress. Its members are private, and as secret as the key. A copy
// made after _init serves another message without hashing the key again.
typedef struct xise_hmac_sha256_context {
  xise_sha256_context inner;
  uint32_t outer[8];
} xise_hmac_sha256_context;

void xise_hmac_sha256(uint8_t out[XISE_AT_LEAST(32)], const uint8_t *key,
                      size_t key_len, const uint8_t *msg, size_t len);

// Returns XISE_OK if tag is that of msg, and else XISE_ERR_TAG.
XISE_CHECK_RESULT int
xise_hmac_sha256_verify(const uint8_t tag[XISE_AT_LEAST(32)],
                        const uint8_t *key, size_t key_len, const uint8_t *msg,
                        size_t len);

// The same for a message in pieces. _final and _final_verify leave zeros in the
// context. With such a context, _final writes zeros and returns XISE_ERR_KEY,
// and _final_verify returns XISE_ERR_TAG.
void xise_hmac_sha256_init(xise_hmac_sha256_context *ctx, const uint8_t *key,
                           size_t key_len);
void xise_hmac_sha256_update(xise_hmac_sha256_context *ctx, const uint8_t *msg,
                             size_t len);
int xise_hmac_sha256_final(xise_hmac_sha256_context *ctx,
                           uint8_t out[XISE_AT_LEAST(32)]);
XISE_CHECK_RESULT int
xise_hmac_sha256_final_verify(xise_hmac_sha256_context *ctx,
                              const uint8_t tag[XISE_AT_LEAST(32)]);

// HMAC-SHA-512 is used in the same way.

typedef struct xise_hmac_sha512_context {
  xise_sha512_context inner;
  uint64_t outer[8];
} xise_hmac_sha512_context;

void xise_hmac_sha512(uint8_t out[XISE_AT_LEAST(64)], const uint8_t *key,
                      size_t key_len, const uint8_t *msg, size_t len);

XISE_CHECK_RESULT int
xise_hmac_sha512_verify(const uint8_t tag[XISE_AT_LEAST(64)],
                        const uint8_t *key, size_t key_len, const uint8_t *msg,
                        size_t len);

void xise_hmac_sha512_init(xise_hmac_sha512_context *ctx, const uint8_t *key,
                           size_t key_len);
void xise_hmac_sha512_update(xise_hmac_sha512_context *ctx, const uint8_t *msg,
                             size_t len);
int xise_hmac_sha512_final(xise_hmac_sha512_context *ctx,
                           uint8_t out[XISE_AT_LEAST(64)]);
XISE_CHECK_RESULT int
xise_hmac_sha512_final_verify(xise_hmac_sha512_context *ctx,
                              const uint8_t tag[XISE_AT_LEAST(64)]);

// So are HMAC-SHA-224 and HMAC-SHA-384. Each has the context of the hash that
// it truncates, but must be finished by its own _final or _final_verify.

typedef xise_hmac_sha256_context xise_hmac_sha224_context;

void xise_hmac_sha224(uint8_t out[XISE_AT_LEAST(28)], const uint8_t *key,
                      size_t key_len, const uint8_t *msg, size_t len);

XISE_CHECK_RESULT int
xise_hmac_sha224_verify(const uint8_t tag[XISE_AT_LEAST(28)],
                        const uint8_t *key, size_t key_len, const uint8_t *msg,
                        size_t len);

void xise_hmac_sha224_init(xise_hmac_sha224_context *ctx, const uint8_t *key,
                           size_t key_len);
void xise_hmac_sha224_update(xise_hmac_sha224_context *ctx, const uint8_t *msg,
                             size_t len);
int xise_hmac_sha224_final(xise_hmac_sha224_context *ctx,
                           uint8_t out[XISE_AT_LEAST(28)]);
XISE_CHECK_RESULT int
xise_hmac_sha224_final_verify(xise_hmac_sha224_context *ctx,
                              const uint8_t tag[XISE_AT_LEAST(28)]);

typedef xise_hmac_sha512_context xise_hmac_sha384_context;

void xise_hmac_sha384(uint8_t out[XISE_AT_LEAST(48)], const uint8_t *key,
                      size_t key_len, const uint8_t *msg, size_t len);

XISE_CHECK_RESULT int
xise_hmac_sha384_verify(const uint8_t tag[XISE_AT_LEAST(48)],
                        const uint8_t *key, size_t key_len, const uint8_t *msg,
                        size_t len);

void xise_hmac_sha384_init(xise_hmac_sha384_context *ctx, const uint8_t *key,
                           size_t key_len);
void xise_hmac_sha384_update(xise_hmac_sha384_context *ctx, const uint8_t *msg,
                             size_t len);
int xise_hmac_sha384_final(xise_hmac_sha384_context *ctx,
                           uint8_t out[XISE_AT_LEAST(48)]);
XISE_CHECK_RESULT int
xise_hmac_sha384_final_verify(xise_hmac_sha384_context *ctx,
                              const uint8_t tag[XISE_AT_LEAST(48)]);

#ifdef __cplusplus
}
#endif

#endif
