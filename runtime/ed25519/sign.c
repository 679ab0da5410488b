// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RFC 8032, 5.1.5 and 5.1.6.

#include <xise/ed25519.h>

#include "common/bytes.h"
#include "common/wipe.h"
#include "ed25519/curve.h"

STACK_WIPER(wipe_stack, 1024 + EXTRA_STACK)

static ALWAYS_INLINE void clean(void) {
  wipe_stack();
  xise_clear_unit();
}

// The digest's first half becomes the scalar. The second is the nonces' prefix.
static NOINLINE void derive(xise_ed25519_key *key,
                            const uint8_t seed[static 32]) {
  u256 a;
  xise_sha512(key->digest, seed, 32);
  key->digest[0] &= 248;
  key->digest[31] = (uint8_t)((key->digest[31] & 127) | 64);
  xise_u256_from_little(&a, key->digest);
  xise_ed25519_multiply_base(key->pk, &a);
}

static NOINLINE void hash_to_scalar(u256 *r, const uint8_t *start, size_t size,
                                    const uint8_t *msg, size_t len) {
  xise_sha512_context hash;
  uint8_t digest[64];
  xise_sha512_init(&hash);
  xise_sha512_update(&hash, start, size);
  xise_sha512_update(&hash, msg, len);
  xise_sha512_final(&hash, digest);
  xise_ed25519_hash_to_scalar(r, digest);
}

static NOINLINE void sign(uint8_t sig[static 64], const uint8_t *msg,
                          size_t len, const xise_ed25519_key *key) {
  const order *o = &xise_ed25519_order;
  _Alignas(uint32_t) uint8_t bytes[64];
  u256 a, r, k;
  xise_u256_from_little(&a, key->digest);
  hash_to_scalar(&r, key->digest + 32, 32, msg, len);
  xise_ed25519_multiply_base(bytes, &r);
  memcpy(bytes + 32, key->pk, 32);
  hash_to_scalar(&k, bytes, 64, msg, len);

  xise_scalar_times_r(&k, &k, o);
  xise_scalar_mul(&k, &a, &k, o);
  xise_scalar_add(&k, &k, &r, o);
  memcpy(sig, bytes, 32);
  xise_u256_to_little(sig + 32, &k);
}

#define SCHEME(suffix) xise_ed25519##suffix
#define SCHEME_MARK ED25519_MARK
#include "signer/signer_body.h"
