// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-p256/field.h"

#if !FP_IS_INLINE
#include "arith-p256/linear.h"

void xise_fp_add(IN_X fp *r, IN_X const fp *a, IN_Y const fp *b) {
  fp_add(r, a, b);
}

void xise_fp_sub(IN_X fp *r, IN_X const fp *a, IN_Y const fp *b) {
  fp_sub(r, a, b);
}

void xise_fp_half(IN_Y fp *r, IN_X const fp *a) { fp_half(r, a); }
#endif
