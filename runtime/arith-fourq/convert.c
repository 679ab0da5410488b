// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Conversions between elements and their canonical integers.

#include "arith-fourq/field.h"
#include "common/carry.h"

// Returns 1 if the part is p, and else 0.
static uint32_t is_prime(const uint32_t *a) {
  uint32_t ones = a[0] & a[1] & a[2] & (a[FP_TOP] | ~FP_TOP_MASK);
  return opaque(1 ^ xise_ct_nonzero((uint32_t)~ones));
}

uint32_t xise_fq_from_integer(fq *r, const u256 *a) {
  uint32_t is_large = 0;
  *r = *a;
  NOT_UNROLLED
  for (uint32_t *part = RE(r); part <= IM(r); part += FP_WORDS) {
    is_large |= part[FP_TOP] >> 31 | is_prime(part);
    part[FP_TOP] &= FP_TOP_MASK;
  }
  xise_fq_add(r, r, r);
  return is_large ^ 1;
}

NOINLINE void xise_fq_to_integer(u256 *r, const fq *a) {
  static const FP_ALIGNED half[FP_WORDS] = {1};
  NOT_UNROLLED
  for (int first = 0; first < U256_WORDS; first += FP_WORDS) {
    uint32_t *part = &r->word[first];
    xise_fq_mul_parts(part, &a->word[first], half);
    fp_negate_by(part, part, limb_mask(is_prime(part)));
  }
}

uint32_t xise_fq_equal(const fq *a, const fq *b) {
  fq difference;
  xise_fq_sub(&difference, a, b);
  xise_fq_to_integer(&difference, &difference);
  return xise_u256_is_zero(&difference);
}
