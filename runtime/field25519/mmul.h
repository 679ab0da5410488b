// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The field back end for xmmul: Montgomery form, with R = 2^256.
//
// mmul gives (A * B + m * p) / R for some m < R, less p if it is not below p.
// That fits 256 bits for any operands, and is below p when one of them is.

#ifndef XISE_FIELD25519_MMUL_H
#define XISE_FIELD25519_MMUL_H

#include "common/compiler.h"
#include "field25519/element.h"

#define FE_ONE {{38}} // R mod p

static const fe fe_modulus = {{0xffffffed, 0xffffffff, 0xffffffff, 0xffffffff,
                               0xffffffff, 0xffffffff, 0xffffffff, 0x7fffffff}};

#ifdef XISE_MMUL_PARTIAL
#define FE_BACKEND "mmul-partial"

// Not inlined, as the loop of steps is some 270 bytes long.
static NOINLINE void xise_fe_mul(fe *r, const fe *a, const fe *b) {
  __builtin_mmul_partial(r, a, b, &fe_modulus, FE_LIMBS);
}
#else
#define FE_BACKEND "mmul"

static inline void xise_fe_mul(fe *r, const fe *a, const fe *b) {
  __builtin_mmul(r, a, b, &fe_modulus, FE_LIMBS);
}
#endif

static inline void xise_fe_square(fe *r, const fe *a) { xise_fe_mul(r, a, a); }

static inline void xise_fe_from_integer(fe *r, const fe *a) {
  static const fe r_squared = {{38 * 38}};
  xise_fe_mul(r, a, &r_squared);
}

static inline void xise_fe_to_integer(fe *r, const fe *a) {
  static const fe integer_one = {{1}};
  xise_fe_mul(r, a, &integer_one);
}

#endif
