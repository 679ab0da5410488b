// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The field's constants, and its conversions.

#include "arith-p256/field.h"

const u256 xise_fp_modulus = {
    {0xffffffff, 0xffffffff, 0xffffffff, 0, 0, 0, 1, 0xffffffff}};
const fp xise_fp_zero = {{0}};
const fp xise_fp_one = {
    {1, 0, 0, 0xffffffff, 0xffffffff, 0xffffffff, 0xfffffffe, 0}};

#if FP_IS_INLINE
NOINLINE void xise_fp_mul_outlined(IN_X fp *r, IN_X const fp *a, const fp *b) {
  xise_fp_mul(r, a, b);
}

void xise_fp_sub_outlined(fp *r, const fp *a, const fp *b) {
  xise_fp_sub(r, a, b);
}
#elif defined(XISE_MMUL_PARTIAL)
NOINLINE void xise_fp_mul(fp *r, const fp *a, const fp *b) {
  xise_mmul_partial(r, a, b, &xise_fp_modulus, U256_WORDS);
}
#endif

void xise_fp_from_integer(fp *r, const u256 *a) {
  static const u256 r_squared = {
      {3, 0, 0xffffffff, 0xfffffffb, 0xfffffffe, 0xffffffff, 0xfffffffd, 4}};
  xise_fp_mul_outlined(r, a, &r_squared);
}

void xise_fp_to_integer(u256 *r, const fp *a) {
  static const u256 integer_one = {{1}};
  xise_fp_mul_outlined(r, a, &integer_one);
}
