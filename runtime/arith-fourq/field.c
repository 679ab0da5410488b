// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-fourq/field.h"

#include "arith-fourq/quadratic.h"
#include "common/carry.h"

NOINLINE void xise_fq_add(fq *r, const fq *a, const fq *b) { fq_add(r, a, b); }

NOINLINE void xise_fq_sub(fq *r, const fq *a, const fq *b) { fq_sub(r, a, b); }

void xise_fq_mul(fq *r, const fq *a, const fq *b) { fq_mul(r, a, b); }

void xise_fq_square(fq *r, const fq *a) { fq_square(r, a); }

void xise_fq_mul_parts(uint32_t *r, const uint32_t *a, const uint32_t *b) {
  fp_prepare();
  fp_mul(r, a, b);
}

void xise_fq_negate_if(fq *a, uint32_t negates) {
  limb mask = limb_mask(negates);
  fp_negate_by(RE(a), RE(a), mask);
  fp_negate_by(IM(a), IM(a), mask);
}

void xise_fq_conjugate(fq *a) { fp_negate(IM(a), IM(a)); }
