// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Multiplication and conversions for mmul. It computes (a * b + q * p) / 2^256
// for some q < 2^256, and subtracts p unless that is below p. The result fits
// 256 bits for any operands, and is below p if one of them is.

#include "arith-25519/field.h"

#if XISE_BACKEND == XISE_MMUL
// Outside partial mode, xise_fe_mul is one instruction, inlined from field.h.
#ifdef XISE_MMUL_PARTIAL
NOINLINE void xise_fe_mul(fe *r, const fe *a, const fe *b) {
  xise_mmul_partial(r, a, b, &fe_modulus, U256_WORDS);
}
#endif

// The barrier prevents a copy of xise_fe_mul for each constant.
static void multiply_by(fe *r, const fe *a, const fe *constant) {
  MAKE_OPAQUE(constant);
  xise_fe_mul(r, a, constant);
}

void xise_fe_from_integer(fe *r, const u256 *a) {
  static const fe r_squared = {{FE_R * FE_R}};
  multiply_by(r, a, &r_squared);
}

void xise_fe_to_integer(u256 *r, const fe *a) {
  static const fe integer_one = {{1}};
  multiply_by(r, a, &integer_one);
}
#endif
