// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Costello and Longa, "SchnorrQ: Schnorr signatures on FourQ", with SHA-512.

#include <xise/fourq.h>
#include <xise/sha2.h>

#include "common/bytes.h"
#include "curve-fourq/clean.h"
#include "curve-fourq/curve.h"

CLEANER(clean, wipe_after_schnorrq)

// Any 32 bytes are a secret scalar, and a hash's scalar is its first half.
#define adjust_scalar(scalar) (void)0
#define digest_to_scalar xise_u256_from_little

static NOINLINE void encode_multiple(uint8_t bytes[static 32], const u256 *k) {
  fourq_point p;
  xise_fourq_multiply_base(&p, k, SECRET);
  xise_fourq_encode(bytes, &p);
}

// s = r - h a
static ALWAYS_INLINE void respond(u256 *r, const u256 *product) {
  xise_scalar_reduce(r, r, &xise_fourq_order);
  xise_fourq_subtract_scalars(r, r, product);
}

#define SCHEME_ORDER xise_fourq_order
#define SCHEME(suffix) xise_schnorrq##suffix
#define SCHEME_MARK SCHNORRQ_MARK
#include "curve-signer/signer_body.h"

// Checks that s G + h A encodes to R, for the public key A. The endomorphisms
// are valid only in the subgroup of order N, so it computes h A as
// (h / 56 mod N) (56 A).
int xise_schnorrq_verify(const uint8_t sig[static 64], const uint8_t *msg,
                         size_t len, const uint8_t pk[static 32]) {
  _Alignas(uint32_t) uint8_t bytes[64];
  fourq_point p;
  u256 s, h;
  if (!xise_fourq_decode(&p, pk))
    return XISE_ERR_POINT;
  xise_fourq_clear_cofactor(&p);
  if (xise_fourq_is_neutral(&p))
    return XISE_ERR_POINT;
  xise_u256_from_little(&s, sig + 32);
  if (!xise_u256_is_below(&s, &xise_fourq_order.n))
    return XISE_ERR_SIGNATURE;

  memcpy(bytes, sig, 32);
  memcpy(bytes + 32, pk, 32);
  hash_to_scalar(&h, bytes, 64, msg, len);
  xise_scalar_mul(&h, &h, &xise_fourq_undo_cofactor, &xise_fourq_order);
  xise_fourq_combine_vartime(&p, &h, &s);
  xise_fourq_encode(bytes + 32, &p);
  return xise_ct_equal(bytes, bytes + 32, 32) ? XISE_OK : XISE_ERR_SIGNATURE;
}
