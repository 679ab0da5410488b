// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Instantiates the bodies of signing and verification for ecdsa.h.

#include "curve-ecdsa/ecdsa.h"

#include "common/bytes.h"
#include "curve-ecdsa/scalars.h"

enum { MAX_POINT_BYTES = XISE_EC_POINT_MAX };

static ALWAYS_INLINE void multiply_base(const ecdsa_context *c, uint8_t *point,
                                        const uint8_t *k) {
  c->times_g(c->curve, point, k);
}

#include "curve-ecdsa/sign_body.h"

NOINLINE int xise_ecdsa_sign(const ecdsa_group *c, uint8_t *sig,
                             const ecdsa_request *q) {
  return ecdsa_sign(c, sig, q, nonce_digest_len(q->hash_len));
}

// Whether x mod n is r.
static NOINLINE int is_r(const ecdsa_context *c, const uint8_t *x,
                         const number *r) {
  modulo_n f;
  number ours;
  set_up(&f, c);
  read_number(&ours, x, coordinate_len(c));
  reduce(&f, &ours);
  return (int)xise_ec_is_equal(&f, ours.word, r->word);
}

static ALWAYS_INLINE int matches_r(const ecdsa_context *c, const number *u1,
                                   const number *u2, const number *r) {
  uint8_t point[MAX_POINT_BYTES];
  return c->combine(c->curve, point, u2->word, c->pk, u1->word) &&
         is_r(c, point + 1, r);
}

#include "curve-ecdsa/verify_body.h"

int xise_ecdsa_verify(const ecdsa_group *c, const uint8_t *sig,
                      const uint8_t *hash, size_t hash_len) {
  verification v;
  return ecdsa_verify(c, &v, sig, hash, hash_len);
}
