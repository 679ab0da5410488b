// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The doubling and addition formulas.

#include "curve-p256/curve.h"

void xise_p256_set(p256_work w, const fp point[static AFFINE]) {
  u256_copy(&w.x->x, &point[X]);
  u256_copy(&w.y->y, &point[Y]);
  u256_copy(&w.y->z, &xise_fp_one);
}

// Choosing z' = y z in place of the usual 2 y z removes the factors 4 and 8.
void xise_p256_double(IN_X p256_x *restrict x, IN_Y p256_y *restrict y) {
  fp *slope = &x->a, *t = &y->a;
  xise_fp_square(t, &y->z);
  xise_fp_add(slope, &x->x, t);
  xise_fp_sub(t, &x->x, t);
  xise_fp_mul(slope, slope, t);
  xise_fp_half(t, slope);
  xise_fp_add(slope, slope, t); // 3/2 (x^2 - z^4)

  xise_fp_mul(&y->z, &y->y, &y->z);
  xise_fp_square(&y->y, &y->y);
  xise_fp_mul(t, &x->x, &y->y);
  xise_fp_square(&x->x, slope);
  xise_fp_sub(&x->x, &x->x, t);
  xise_fp_sub(&x->x, &x->x, t);

  xise_fp_square(&y->y, &y->y);
  xise_fp_sub(t, t, &x->x);
  xise_fp_mul(slope, slope, t);
  xise_fp_sub(&y->y, slope, &y->y);
}

void xise_p256_add(IN_X p256_x *restrict x, IN_Y p256_y *restrict y,
                   const fp point[static AFFINE]) {
  fp *rise = &x->a, *run = &x->ratio, *cube = &y->a, *t = &y->b;
  xise_fp_square(t, &y->z);
  xise_fp_mul(rise, t, &y->z);
  xise_fp_mul(rise, rise, &point[Y]);
  xise_fp_sub(rise, rise, &y->y);
  xise_fp_mul(t, t, &point[X]);
  xise_fp_sub(run, t, &x->x);
  xise_fp_mul(&y->z, &y->z, run);

  xise_fp_square(t, run);
  xise_fp_mul(cube, t, run);
  xise_fp_mul(t, t, &x->x);
  xise_fp_square(&x->x, rise);
  xise_fp_sub(&x->x, &x->x, cube);
  xise_fp_sub(&x->x, &x->x, t);
  xise_fp_sub(&x->x, &x->x, t);

  xise_fp_sub(t, t, &x->x);
  xise_fp_mul(rise, rise, t);
  xise_fp_mul(&y->y, &y->y, cube);
  xise_fp_sub(&y->y, rise, &y->y);
}
