// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RFC 8032, 5.1.5 and 5.1.6.

#include <xise/ed25519.h>

#include "common/bytes.h"
#include "common/reveal.h"
#include "common/wipe.h"
#include "ed25519/curve.h"

STACK_WIPER(wipe_stack, 1024 + EXTRA_STACK)

// The scalar, and in the digest's second half the prefix for nonces.
static void expand(u256 *a, uint8_t digest[static 64],
                   const uint8_t seed[static 32]) {
  xise_sha512(digest, seed, 32);
  xise_u256_from_little(a, digest);
  a->limb[0] &= ~UINT32_C(7);
  a->limb[TOP] = (a->limb[TOP] & FE_TOP_MASK) | UINT32_C(1) << 30;
}

static NOINLINE void make_keys(uint8_t sk[static 64], uint8_t pk[static 32],
                               const uint8_t seed[static 32]) {
  uint8_t digest[64], both[64];
  u256 a;
  memcpy(both, seed, 32);
  expand(&a, digest, both);
  xise_ed25519_multiply_base(both + 32, &a);
  xise_ct_public(both + 32, 32);
  memcpy(sk, both, 64);
  memcpy(pk, both + 32, 32);
}

void xise_ed25519_keypair(uint8_t sk[static 64], uint8_t pk[static 32],
                          const uint8_t seed[static 32]) {
  make_keys(sk, pk, seed);
  wipe_stack();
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
                          size_t len, const uint8_t sk[static 64]) {
  const order *o = &xise_ed25519_order;
  _Alignas(uint32_t) uint8_t bytes[64];
  u256 a, r, k;
  expand(&a, bytes, sk);
  hash_to_scalar(&r, bytes + 32, 32, msg, len);
  xise_ed25519_multiply_base(bytes, &r);
  memcpy(bytes + 32, sk + 32, 32);
  hash_to_scalar(&k, bytes, 64, msg, len);

  xise_scalar_times_r(&k, &k, o);
  xise_scalar_mul(&k, &a, &k, o);
  xise_scalar_add(&k, &k, &r, o);
  memcpy(sig, bytes, 32);
  xise_u256_to_little(sig + 32, &k);
}

void xise_ed25519_sign(uint8_t sig[static 64], const uint8_t *msg, size_t len,
                       const uint8_t sk[static 64]) {
  sign(sig, msg, len, sk);
  wipe_stack();
  xise_clear_unit();
  xise_ct_public(sig, 64);
}
