// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The curve FourQ: key agreement (draft-ladd-cfrg-4q), SchnorrQ signatures, and
// the arithmetic for a scheme of your own. A buffer may have any alignment, and
// an output may be the same buffer as an input.

#ifndef XISE_FOURQ_H
#define XISE_FOURQ_H

#include <xise/common.h>

#ifdef __cplusplus
extern "C" {
#endif

// sk is 32 random bytes.
void xise_fourq_public(uint8_t pk[XISE_AT_LEAST(32)],
                       const uint8_t sk[XISE_AT_LEAST(32)]);

// The y of 392 sk pk. Returns XISE_ERR_POINT if pk is not the canonical form of
// a point, or if that product is the neutral point.
XISE_CHECK_RESULT int xise_fourq_ecdh(uint8_t shared[XISE_AT_LEAST(32)],
                                      const uint8_t sk[XISE_AT_LEAST(32)],
                                      const uint8_t pk[XISE_AT_LEAST(32)]);

// A key that is prepared for signing: the hash of a seed, and the public key
// that follows from it. The members are private, and as secret as the seed. An
// assignment copies a key. Store the seed, never the struct.
typedef struct xise_schnorrq_key {
  uint8_t digest[64], pk[32];
  uint32_t mark;
} xise_schnorrq_key;

// Both write key, and never read what it held. The seed is 32 random bytes.
// With a key that is wiped or was never set, the next two functions write zeros
// and return XISE_ERR_KEY.
void xise_schnorrq_key_init(xise_schnorrq_key *key,
                            const uint8_t seed[XISE_AT_LEAST(32)]);
void xise_schnorrq_key_wipe(xise_schnorrq_key *key);

int xise_schnorrq_key_public(uint8_t pk[XISE_AT_LEAST(32)],
                             const xise_schnorrq_key *key);

// It reads msg twice, so that must not change meanwhile.
int xise_schnorrq_key_sign(uint8_t sig[XISE_AT_LEAST(64)], const uint8_t *msg,
                           size_t len, const xise_schnorrq_key *key);

// The same key as bytes: sk is the seed, and then pk.
void xise_schnorrq_keypair(uint8_t sk[XISE_AT_LEAST(64)],
                           uint8_t pk[XISE_AT_LEAST(32)],
                           const uint8_t seed[XISE_AT_LEAST(32)]);

// Prepares the key of sk's seed and signs with it, which takes up to twice the
// time. If sk is wiped, it writes zeros and returns XISE_ERR_KEY.
int xise_schnorrq_sign(uint8_t sig[XISE_AT_LEAST(64)], const uint8_t *msg,
                       size_t len, const uint8_t sk[XISE_AT_LEAST(64)]);

// Returns XISE_ERR_POINT if pk is not the canonical form of a point, or has
// small order, and XISE_ERR_SIGNATURE if sig is not its signature of msg. The
// time depends on sig, pk and the hash of msg.
XISE_CHECK_RESULT int xise_schnorrq_verify(const uint8_t sig[XISE_AT_LEAST(64)],
                                           const uint8_t *msg, size_t len,
                                           const uint8_t pk[XISE_AT_LEAST(32)]);

// A scalar is any little-endian number of 32 bytes. It counts modulo the prime
// N, which is the order of the generator G. Every result is below N.

void xise_fourq_scalar_add(uint8_t r[XISE_AT_LEAST(32)],
                           const uint8_t a[XISE_AT_LEAST(32)],
                           const uint8_t b[XISE_AT_LEAST(32)]);
void xise_fourq_scalar_sub(uint8_t r[XISE_AT_LEAST(32)],
                           const uint8_t a[XISE_AT_LEAST(32)],
                           const uint8_t b[XISE_AT_LEAST(32)]);
void xise_fourq_scalar_mul(uint8_t r[XISE_AT_LEAST(32)],
                           const uint8_t a[XISE_AT_LEAST(32)],
                           const uint8_t b[XISE_AT_LEAST(32)]);

// Adds `count` scalars that lie one after another, with a single reduction.
void xise_fourq_scalar_sum(uint8_t r[XISE_AT_LEAST(32)], const uint8_t *terms,
                           size_t count);

// Reduces a number of 64 bytes. A random one gives a scalar without bias.
void xise_fourq_scalar_reduce(uint8_t r[XISE_AT_LEAST(32)],
                              const uint8_t wide[XISE_AT_LEAST(64)]);

// Returns 1 if a is below N, and else 0.
XISE_CHECK_RESULT int
xise_fourq_scalar_is_reduced(const uint8_t a[XISE_AT_LEAST(32)]);

// A point of the curve. Its members are private, and it may be copied. One
// point has many such forms, which tell of how it was computed: compare and
// publish only its bytes.
typedef struct xise_fourq_point {
  uint32_t words[40];
} xise_fourq_point;

// The 32 bytes of a public key: y, and the sign of x. Returns XISE_ERR_POINT
// unless they are the canonical form of a point, which may have any order.
XISE_CHECK_RESULT int
xise_fourq_point_decode(xise_fourq_point *r,
                        const uint8_t bytes[XISE_AT_LEAST(32)]);
void xise_fourq_point_encode(uint8_t bytes[XISE_AT_LEAST(32)],
                             const xise_fourq_point *a);

// The same for x and then y, which are read without a square root.
XISE_CHECK_RESULT int
xise_fourq_point_from_xy(xise_fourq_point *r,
                         const uint8_t bytes[XISE_AT_LEAST(64)]);
void xise_fourq_point_to_xy(uint8_t bytes[XISE_AT_LEAST(64)],
                            const xise_fourq_point *a);

// For any two points, equal ones too.
void xise_fourq_point_add(xise_fourq_point *r, const xise_fourq_point *a,
                          const xise_fourq_point *b);
void xise_fourq_point_sub(xise_fourq_point *r, const xise_fourq_point *a,
                          const xise_fourq_point *b);

// r = k G. The second is for a k that is no secret.
void xise_fourq_point_base(xise_fourq_point *r,
                           const uint8_t k[XISE_AT_LEAST(32)]);
void xise_fourq_point_base_vartime(xise_fourq_point *r,
                                   const uint8_t k[XISE_AT_LEAST(32)]);

// r = k a, if a is a multiple of G. Any other point is such a multiple plus a
// point of small order, and the second is dropped.
void xise_fourq_point_mul(xise_fourq_point *r,
                          const uint8_t k[XISE_AT_LEAST(32)],
                          const xise_fourq_point *a);

// A point in a table. Its members are private, and it may be copied. One that
// is all zeros is the neutral point.
typedef struct xise_fourq_entry {
  uint32_t words[16];
} xise_fourq_entry;

void xise_fourq_point_to_entry(xise_fourq_entry *entry,
                               const xise_fourq_point *a);

// r = table[index], or the neutral point if there is no such entry. It reads
// them all, so the index may be secret.
void xise_fourq_point_look_up(xise_fourq_point *r,
                              const xise_fourq_entry *table, uint32_t count,
                              uint32_t index);

#ifdef __cplusplus
}
#endif

#endif
