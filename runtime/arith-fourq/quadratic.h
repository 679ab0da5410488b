// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arithmetic in GF(p^2), inlined, from that in GF(p). The contracts of fq_add,
// fq_sub, fq_mul and fq_square are those of their xise_ forms in field.h.
//
// Each back end supplies these. The formulas are modulo p, on the integers that
// hold the parts. Operands and results are in [0, p] unless the table says
// otherwise, and r may be an operand.
//
//   fp_add(r, a, b)         r = a + b
//   fp_sub(r, a, b)         r = a - b
//   fp_add_loose(r, a, b)   r = a + b, in [0, 2p]
//   fp_sub_loose(r, a, b)   r = a - b, in [0, 2p]
//   fp_mul(r, a, b)         r = a * b / 2
//
// Except in the CRF, where the loose functions reduce too, fp_mul's a may be in
// [0, 2p]. fp_prepare() must be called before fp_mul.

#ifndef XISE_FIELDFOURQ_QUADRATIC_H
#define XISE_FIELDFOURQ_QUADRATIC_H

#include "arith-fourq/field.h"

#if XISE_BACKEND == XISE_CRF
#include "arith-fourq/crf.h"
#elif XISE_BACKEND == XISE_MWORD
#include "arith-fourq/mword.h"
#elif XISE_BACKEND == XISE_MMUL
#include "arith-fourq/mmul.h"
#else
#include "arith-fourq/portable.h"
#endif

#if XISE_BACKEND != XISE_MWORD
static INLINED void fp_prepare(void) {}
#endif

static INLINED void fq_add(fq *r, const fq *a, const fq *b) {
  fp_add(RE(r), RE(a), RE(b));
  fp_add(IM(r), IM(a), IM(b));
}

static INLINED void fq_sub(fq *r, const fq *a, const fq *b) {
  fp_sub(RE(r), RE(a), RE(b));
  fp_sub(IM(r), IM(a), IM(b));
}

#if XISE_BACKEND == XISE_MWORD
static INLINED void fq_mul(fq *r, const fq *a, const fq *b) {
  uint32_t real[FP_WORDS];
  fp_prepare();
  fp_negate(real, IM(a));
  fp_two_products(real, RE(a), RE(b), real, IM(b));
  fp_two_products(IM(r), RE(a), IM(b), IM(a), RE(b));
  UNROLLED
  for (int i = 0; i < FP_WORDS; i++)
    RE(r)[i] = real[i];
}
#else
// Gauss's three multiplications, for a = a0 + a1 i and b = b0 + b1 i:
//
//   RE(r) = (a0 + a1) * b0 - (b0 + b1) * a1
//   IM(r) = (a0 + a1) * b0 + (b1 - b0) * a0
//
// Unlike in Karatsuba's method, only one operand of each is a sum, so that sum
// need not be reduced.
static INLINED void fq_mul(fq *r, const fq *a, const fq *b) {
  FP_ALIGNED both[FP_WORDS], real[FP_WORDS], imaginary[FP_WORDS];
  fp_add_loose(real, RE(b), IM(b));
  fp_sub_loose(imaginary, IM(b), RE(b));
  fp_add_loose(both, RE(a), IM(a));
  fp_mul(real, real, IM(a));
  fp_mul(imaginary, imaginary, RE(a));
  fp_mul(both, both, RE(b));
  fp_sub(RE(r), both, real);
  fp_add(IM(r), both, imaginary);
}
#endif

// (a0 + a1 i)^2 = (a0 + a1) * (a0 - a1) + 2 * a0 * a1 i.
static INLINED void fq_square(fq *r, const fq *a) {
  FP_ALIGNED sum[FP_WORDS], difference[FP_WORDS], twice[FP_WORDS];
  fp_prepare();
  fp_add_loose(twice, RE(a), RE(a));
  fp_add_loose(sum, RE(a), IM(a));
  fp_sub(difference, RE(a), IM(a));
  fp_mul(IM(r), twice, IM(a));
  fp_mul(RE(r), sum, difference);
}

#endif
