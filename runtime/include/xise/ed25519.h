// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Ed25519 signatures (RFC 8032). A buffer may have any alignment, and an output
// may be the same buffer as an input.

#ifndef XISE_ED25519_H
#define XISE_ED25519_H

#include <xise/common.h>
#include <xise/sha2.h>

#ifdef __cplusplus
extern "C" {
#endif

// A key that is prepared for signing: the hash of a seed, and the public key
// that follows from it. The members are private, and as secret as the seed. An
// assignment copies a key. Store the seed, never the struct.
typedef struct xise_ed25519_key {
  uint8_t digest[64], pk[32];
  uint32_t mark;
} xise_ed25519_key;

// Both write key, and never read what it held. The seed is 32 random bytes.
// With a key that is wiped or was never set, the next two functions write zeros
// and return XISE_ERR_KEY.
void xise_ed25519_key_init(xise_ed25519_key *key,
                           const uint8_t seed[XISE_AT_LEAST(32)]);
void xise_ed25519_key_wipe(xise_ed25519_key *key);

int xise_ed25519_key_public(uint8_t pk[XISE_AT_LEAST(32)],
                            const xise_ed25519_key *key);

// It reads msg twice, so that must not change meanwhile.
int xise_ed25519_key_sign(uint8_t sig[XISE_AT_LEAST(64)], const uint8_t *msg,
                          size_t len, const xise_ed25519_key *key);

// The same key as bytes: sk is the seed, and then pk.
void xise_ed25519_keypair(uint8_t sk[XISE_AT_LEAST(64)],
                          uint8_t pk[XISE_AT_LEAST(32)],
                          const uint8_t seed[XISE_AT_LEAST(32)]);

// Prepares the key of sk's seed and signs with it, which takes up to twice the
// time. If sk is wiped, it writes zeros and returns XISE_ERR_KEY.
int xise_ed25519_sign(uint8_t sig[XISE_AT_LEAST(64)], const uint8_t *msg,
                      size_t len, const uint8_t sk[XISE_AT_LEAST(64)]);

// Returns XISE_ERR_POINT if pk is not the canonical form of a point, or has
// small order, and XISE_ERR_SIGNATURE if sig is not its signature of msg. The
// time depends on sig, pk and the hash of msg.
XISE_CHECK_RESULT int xise_ed25519_verify(const uint8_t sig[XISE_AT_LEAST(64)],
                                          const uint8_t *msg, size_t len,
                                          const uint8_t pk[XISE_AT_LEAST(32)]);

// The same for a message in pieces. The members are private, and hold copies of
// sig and pk.
typedef struct xise_ed25519_verify_context {
  xise_sha512_context hash;
  uint8_t sig[64], pk[32];
} xise_ed25519_verify_context;

void xise_ed25519_verify_init(xise_ed25519_verify_context *context,
                              const uint8_t sig[XISE_AT_LEAST(64)],
                              const uint8_t pk[XISE_AT_LEAST(32)]);
void xise_ed25519_verify_update(xise_ed25519_verify_context *context,
                                const uint8_t *msg, size_t len);

// Clears the context, so that a second call fails.
XISE_CHECK_RESULT int
xise_ed25519_verify_final(xise_ed25519_verify_context *context);

#ifdef __cplusplus
}
#endif

#endif
