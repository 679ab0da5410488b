// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// SHA-224, SHA-256, SHA-384 and SHA-512 (FIPS 180-4), in a time that depends on
// lengths alone. A buffer may have any alignment, out may overlap msg, and msg
// may be NULL if len is 0.

#ifndef XISE_SHA2_H
#define XISE_SHA2_H

#include <xise/common.h>

#ifdef __cplusplus
extern "C" {
#endif

// A hash in progress. Its members are private. It may be copied, and is as
// secret as the message.
typedef struct xise_sha256_context {
  uint32_t block[16];
  uint32_t state[8];
  uint64_t length;
} xise_sha256_context;

void xise_sha256(uint8_t out[XISE_AT_LEAST(32)], const uint8_t *msg,
                 size_t len);

// The same for a message in pieces. _final leaves zeros in the context.
void xise_sha256_init(xise_sha256_context *ctx);
void xise_sha256_update(xise_sha256_context *ctx, const uint8_t *msg,
                        size_t len);
void xise_sha256_final(xise_sha256_context *ctx,
                       uint8_t out[XISE_AT_LEAST(32)]);

// SHA-512 is used in the same way.

typedef struct xise_sha512_context {
  uint64_t block[16];
  uint64_t state[8];
  uint64_t length;
} xise_sha512_context;

void xise_sha512(uint8_t out[XISE_AT_LEAST(64)], const uint8_t *msg,
                 size_t len);

void xise_sha512_init(xise_sha512_context *ctx);
void xise_sha512_update(xise_sha512_context *ctx, const uint8_t *msg,
                        size_t len);
void xise_sha512_final(xise_sha512_context *ctx,
                       uint8_t out[XISE_AT_LEAST(64)]);

// So are SHA-224 and SHA-384. Each has the context of the hash that it
// truncates, but must be finished by its own _final.

typedef xise_sha256_context xise_sha224_context;

void xise_sha224(uint8_t out[XISE_AT_LEAST(28)], const uint8_t *msg,
                 size_t len);

void xise_sha224_init(xise_sha224_context *ctx);
void xise_sha224_update(xise_sha224_context *ctx, const uint8_t *msg,
                        size_t len);
void xise_sha224_final(xise_sha224_context *ctx,
                       uint8_t out[XISE_AT_LEAST(28)]);

typedef xise_sha512_context xise_sha384_context;

void xise_sha384(uint8_t out[XISE_AT_LEAST(48)], const uint8_t *msg,
                 size_t len);

void xise_sha384_init(xise_sha384_context *ctx);
void xise_sha384_update(xise_sha384_context *ctx, const uint8_t *msg,
                        size_t len);
void xise_sha384_final(xise_sha384_context *ctx,
                       uint8_t out[XISE_AT_LEAST(48)]);

#ifdef __cplusplus
}
#endif

#endif
