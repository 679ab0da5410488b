// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The key agreement of draft-ladd-cfrg-4q.

#include <xise/fourq.h>

#include "common/bytes.h"
#include "common/reveal.h"
#include "curve-fourq/clean.h"
#include "curve-fourq/curve.h"

CLEANER(clean_after_base, wipe_after_fourq_public)
CLEANER(clean_after_multiply, wipe_after_fourq_ecdh)

static NOINLINE void make_public(uint8_t pk[static 32],
                                 const uint8_t sk[static 32]) {
  fourq_point p;
  u256 k;
  xise_u256_from_little(&k, sk);
  xise_fourq_multiply_base(&p, &k, SECRET);
  xise_fourq_encode(pk, &p);
}

void xise_fourq_public(uint8_t pk[static 32], const uint8_t sk[static 32]) {
  make_public(pk, sk);
  clean_after_base();
  xise_ct_public(pk, 32);
}

// shared = the y of 392 sk P, computed as (7 sk mod N) (56 P), for the point P
// that pk encodes. It fails if pk is invalid or the result is neutral.
static NOINLINE int agree(uint8_t shared[static 32],
                          const uint8_t sk[static 32],
                          const uint8_t pk[static 32]) {
  fourq_point p;
  u256 k;
  if (!reveal((int)xise_fourq_decode(&p, pk)))
    return XISE_ERR_POINT;
  xise_u256_from_little(&k, sk);
  xise_scalar_mul(&k, &k, &xise_fourq_rest_of_cofactor, &xise_fourq_order);
  xise_fourq_clear_cofactor(&p);
  xise_fourq_multiply(&p, &k);
  if (reveal((int)xise_fourq_is_neutral(&p)))
    return XISE_ERR_POINT;
  xise_fourq_encode(shared, &p);
  // The secret is y alone.
  shared[31] &= 0x7f;
  return XISE_OK;
}

int xise_fourq_ecdh(uint8_t shared[static 32], const uint8_t sk[static 32],
                    const uint8_t pk[static 32]) {
  int status = agree(shared, sk, pk);
  clean_after_multiply();
  if (status != XISE_OK)
    memset(shared, 0, 32);
  return status;
}
