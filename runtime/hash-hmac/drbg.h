// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// HMAC_DRBG as RFC 6979, 3.2 uses it for ECDSA's nonces. Its hash is SHA-224,
// SHA-256, SHA-384 or SHA-512, and is named by the length of the digest. The
// caller wipes the generator and the stack.

#ifndef XISE_DRBG_H
#define XISE_DRBG_H

#include <stddef.h>

#include "common/compiler.h"

// The RFC's V, and its K as the hash's states after the two padded keys. All
// stay in the hash's words from one HMAC to the next.
#define DRBG_OF(word)                                                          \
  struct {                                                                     \
    word inner[8], outer[8], v[8];                                             \
    const word *initial;                                                       \
    size_t digest_len;                                                         \
    int has_generated;                                                         \
  }

typedef DRBG_OF(uint32_t) xise_sha256_drbg;
typedef DRBG_OF(uint64_t) xise_sha512_drbg;

typedef union {
  xise_sha256_drbg narrow;
  xise_sha512_drbg wide;
} drbg;

// The seed is `input` and then `extra`, the additional data of section 3.6.
// `extra` may be NULL if extra_len is 0.
typedef struct {
  const uint8_t *input, *extra;
  size_t input_len, extra_len;
} drbg_seed;

extern const uint32_t xise_sha224_initial_state[8];
extern const uint32_t xise_sha256_initial_state[8];
extern const uint64_t xise_sha384_initial_state[8];
extern const uint64_t xise_sha512_initial_state[8];

// Steps b to g, for the hash with this initial state.
void xise_sha256_drbg_start(xise_sha256_drbg *g, const uint32_t *initial,
                            size_t digest_len, const drbg_seed *seed);
void xise_sha512_drbg_start(xise_sha512_drbg *g, const uint64_t *initial,
                            size_t digest_len, const drbg_seed *seed);

// Step h: writes the first len bytes of T. Each further call takes the last
// candidate as rejected.
void xise_sha256_drbg_generate(xise_sha256_drbg *g, uint8_t *out, size_t len);
void xise_sha512_drbg_generate(xise_sha512_drbg *g, uint8_t *out, size_t len);

// The same for any of the hashes. With a constant digest_len, a program links
// only that one.

static ALWAYS_INLINE void drbg_start(drbg *g, size_t digest_len,
                                     const drbg_seed *seed) {
  if (digest_len <= 32)
    xise_sha256_drbg_start(&g->narrow,
                           digest_len == 32 ? xise_sha256_initial_state
                                            : xise_sha224_initial_state,
                           digest_len, seed);
  else
    xise_sha512_drbg_start(&g->wide,
                           digest_len == 64 ? xise_sha512_initial_state
                                            : xise_sha384_initial_state,
                           digest_len, seed);
}

static ALWAYS_INLINE void drbg_generate(drbg *g, size_t digest_len,
                                        uint8_t *out, size_t len) {
  if (digest_len <= 32)
    xise_sha256_drbg_generate(&g->narrow, out, len);
  else
    xise_sha512_drbg_generate(&g->wide, out, len);
}

#endif
