// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arithmetic modulo P-256's p = 2^256 - 2^224 + 2^192 + 2^96 - 1, in constant
// time.
//
// On every back end an element x is held in Montgomery form, as x * R mod p
// with R = 2^256. Every operand must be below p, and every result is. The
// formulas here are on the elements, not on the integers that hold them. A
// result may be the same object as an operand, except where a pointer is
// restrict.

#ifndef XISE_FIELDP256_FIELD_H
#define XISE_FIELDP256_FIELD_H

#include "arith-p256/element.h"
#include "arith-u256/inverse.h"

#if XISE_BACKEND == XISE_CRF || (XISE_BACKEND == XISE_MWORD && FOR_SPEED)
#define FP_IS_INLINE 1
#else
#define FP_IS_INLINE 0
#endif

extern const fp xise_fp_zero, xise_fp_one;

// xise_fp_add:    r = a + b
// xise_fp_sub:    r = a - b
// xise_fp_half:   r = a / 2
// xise_fp_mul:    r = a * b, which on the integers is a * b / R mod p
// xise_fp_square: r = a^2
#if XISE_BACKEND == XISE_CRF
#include "arith-p256/crf.h"
#elif FP_IS_INLINE
#include "arith-p256/inlined.h"
#else
void xise_fp_add(fp *r, const fp *a, const fp *b);
void xise_fp_sub(fp *r, const fp *a, const fp *b);
void xise_fp_half(fp *r, const fp *a);

// With XY memory, a should be in a bank. b is as fast from anywhere.
#if XISE_BACKEND == XISE_MMUL && !defined(XISE_MMUL_PARTIAL)
static inline void xise_fp_mul(fp *r, const fp *a, const fp *b) {
  xise_mmul(r, a, b, &xise_fp_modulus, U256_WORDS);
}
#else
void xise_fp_mul(fp *r, const fp *a, const fp *b);
#endif
#endif

#if !SQUARES_FASTER
static INLINED void xise_fp_square(fp *r, const fp *a) { xise_fp_mul(r, a, a); }
#elif XISE_BACKEND == XISE_PORTABLE
void xise_fp_square(fp *r, const fp *a);
#endif

// xise_fp_mul and xise_fp_sub as calls, to keep code that seldom runs small.
#if FP_IS_INLINE
void xise_fp_mul_outlined(fp *r, const fp *a, const fp *b);
void xise_fp_sub_outlined(fp *r, const fp *a, const fp *b);
#else
#define xise_fp_mul_outlined xise_fp_mul
#define xise_fp_sub_outlined xise_fp_sub
#endif

// Into Montgomery form and out of it: on the integers, r = a * R mod p and
// r = a / R mod p.
void xise_fp_from_integer(fp *r, const u256 *a);
void xise_fp_to_integer(u256 *r, const fp *a);

// r = 1 / a, or 0 if a is 0. It overwrites `spare`, and is fastest with all
// three in the work area of common/work.h.
void xise_fp_invert_by_power(fp *r, const fp *a, fp *restrict spare);

// The same, by the build's fastest method. For a PUBLIC a, the time may vary.
static ALWAYS_INLINE void xise_fp_invert(fp *r, const fp *a, fp *restrict spare,
                                         secrecy of_a) {
#if INVERTS_BY_GCD
  _Alignas(u256) static const uint32_t negated_inverse[] = {1, 0, 0, 1};
  xise_fp_to_integer(spare, a);
  u256_invert(spare, spare, &xise_fp_modulus, negated_inverse, of_a);
  xise_fp_from_integer(r, spare);
#else
  (void)of_a;
  xise_fp_invert_by_power(r, a, spare);
#endif
}

// r = a^((p + 1) / 4), which is a square root of a if there is one.
void xise_fp_root(fp *restrict r, const fp *a);

#endif
