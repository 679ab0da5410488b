// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// FourQ's field GF(p^2): the elements a + b i, with p = 2^127 - 1 and i^2 = -1.
// Every function takes constant time, and a result may be the same object as an
// operand unless the function says otherwise.
//
// A "part" is the real or the imaginary part, an element x of GF(p). It is held
// in four words as an integer in [0, p] that is congruent to 2x, so zero has
// two forms. That is mmul's Montgomery form, as 2^128 = 2 modulo p. It costs
// the other back ends nothing, so all share the same tables. Every operand's
// parts must be in [0, p], and every result's are.

#ifndef XISE_FIELDFOURQ_FIELD_H
#define XISE_FIELDFOURQ_FIELD_H

#include "arith-u256/u256.h"
#include "common/limb.h"

enum { FP_WORDS = 4, FP_TOP = FP_WORDS - 1 };
#define FP_TOP_MASK UINT32_C(0x7fffffff)

// The same for a part's limbs.
enum { FP_LIMBS = FP_WORDS / LIMB_WORDS, FP_LAST = FP_LIMBS - 1 };
enum { FP_HIGH_BIT = LIMB_BITS - 1 };
#define FP_LAST_MASK ((limb) - 1 >> 1)

// The type for the words of a part outside an fq, with the same alignment.
#define FP_ALIGNED _Alignas(u256) uint32_t

typedef u256 fq;
#define RE(a) ((a)->word)
#define IM(a) ((a)->word + FP_WORDS)

#define FQ_ONE {{2}}

// r = a + b, a - b, a * b and a^2.
void xise_fq_add(fq *r, const fq *a, const fq *b);
void xise_fq_sub(fq *r, const fq *a, const fq *b);
void xise_fq_mul(fq *r, const fq *a, const fq *b);
void xise_fq_square(fq *r, const fq *a);

// r = a * b in GF(p). On the integers that hold them, r = a * b / 2 modulo p.
void xise_fq_mul_parts(uint32_t *r, const uint32_t *a, const uint32_t *b);

// r = 1 / a, or 0 if a is 0.
void xise_fq_invert(fq *r, const fq *a);

// Sets r to a square root of u / v and returns 1, or returns 0 if there is
// none. v must not be 0, and r must be neither operand.
uint32_t xise_fq_root_of_ratio(fq *r, const fq *u, const fq *v);

// r = the element whose real and imaginary parts are the low and high 128 bits
// of a. Returns 1 if both are below p, and else 0. Either way, r's parts are in
// [0, p].
uint32_t xise_fq_from_integer(fq *r, const u256 *a);

// The reverse: each half of r is the value of a part, fully reduced below p.
void xise_fq_to_integer(u256 *r, const fq *a);

// Returns 1 if a and b are the same element, and else 0.
uint32_t xise_fq_equal(const fq *a, const fq *b);

// For a part a: r = p - a if the mask is all ones, and r = a if it is zero.
static INLINED void fp_negate_by(uint32_t *r, const uint32_t *a, limb mask) {
  UNROLLED
  for (int i = 0; i < FP_LAST; i++)
    set_limb(r, i, limb_at(a, i) ^ mask);
  set_limb(r, FP_LAST, limb_at(a, FP_LAST) ^ mask >> 1);
}

static INLINED void fp_negate(uint32_t *r, const uint32_t *a) {
  fp_negate_by(r, a, (limb)-1);
}

// Negates a if `negates` is 1, and leaves it if that is 0.
void xise_fq_negate_if(fq *a, uint32_t negates);

void xise_fq_conjugate(fq *a);

#endif
