// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ECDSA's signing on P-256.

#include <xise/p256.h>

#include "common/wipe.h"
#include "curve-p256/hash.h"
#include "curve-p256/scalars.h"

STACK_WIPER(wipe_after_p256_sign)
STACK_WIPER(wipe_after_p256_sign_hash)

enum { MAX_POINT_BYTES = 1 + 32 };

static ECDSA_STEP void multiply_base(const ecdsa_context *c, uint8_t *point,
                                     const uint8_t *k) {
  u256 scalar, product[AFFINE];
  read_number(&scalar, k, 32);
  xise_p256_multiply_base(product, &scalar);
  write_scalar(c, point + 1, &product[X]);
}

#include "curve-ecdsa/sign_body.h"

// The nonce comes from SHA-256, so this links no other hash.
static COMPACT NOINLINE int sign(uint8_t sig[static 64],
                                 const ecdsa_request *q) {
  return ecdsa_sign(NULL, sig, q, 32);
}

static ALWAYS_INLINE int published(int status, const uint8_t sig[static 64]) {
  xise_clear_unit();
  xise_ct_public(sig, 64);
  return status;
}

int xise_p256_sign(uint8_t sig[static 64], const uint8_t hash[static 32],
                   const uint8_t sk[static 32]) {
  int status = sign(sig, &(ecdsa_request){hash, 32, sk, NULL, 0});
  wipe_after_p256_sign();
  return published(status, sig);
}

static COMPACT NOINLINE int sign_hedged(uint8_t sig[static 64],
                                        ecdsa_request q) {
  uint8_t fitted[32];
  fit_hash(fitted, q.hash, q.hash_len);
  q.hash = fitted;
  return sign(sig, &q);
}

int xise_p256_sign_hedged(uint8_t sig[static 64], const uint8_t *hash,
                          size_t hash_len, const uint8_t sk[static 32],
                          const uint8_t *random, size_t random_len) {
  int status =
      sign_hedged(sig, (ecdsa_request){hash, hash_len, sk, random, random_len});
  wipe_after_p256_sign();
  return published(status, sig);
}

static COMPACT NOINLINE int sign_hash(uint8_t sig[static 64],
                                      const uint8_t *hash, size_t hash_len,
                                      const uint8_t sk[static 32]) {
  uint8_t fitted[32];
  fit_hash(fitted, hash, hash_len);
  return ecdsa_sign(NULL, sig, &(ecdsa_request){fitted, hash_len, sk, NULL, 0},
                    nonce_digest_len(hash_len));
}

int xise_p256_sign_hash(uint8_t sig[static 64], const uint8_t *hash,
                        size_t hash_len, const uint8_t sk[static 32]) {
  int status = sign_hash(sig, hash, hash_len, sk);
  wipe_after_p256_sign_hash();
  return published(status, sig);
}
