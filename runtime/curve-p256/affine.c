// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Affine points: the accumulator's, and tables of odd multiples.

#include "curve-p256/curve.h"

// point = (x s^2, y s^3) for s = *inverse. With s = 1 / z, that makes a
// Jacobian point affine. It clobbers `spare`.
static NOINLINE void normalise(fp point[static AFFINE], const fp *inverse,
                               fp *spare) {
  xise_fp_mul_outlined(spare, inverse, inverse);
  xise_fp_mul_outlined(&point[X], spare, &point[X]);
  xise_fp_mul_outlined(spare, spare, inverse);
  xise_fp_mul_outlined(&point[Y], spare, &point[Y]);
}

static void keep(fp point[static AFFINE], p256_work w) {
  u256_copy(&point[X], &w.x->x);
  u256_copy(&point[Y], &w.y->y);
}

void xise_p256_finish(u256 point[static AFFINE], p256_work w) {
  keep(point, w);
  xise_fp_invert(&w.y->z, &w.y->z, &w.x->a, SECRET);
  normalise(point, &w.y->z, &w.x->a);
  xise_fp_to_integer(&point[X], &point[X]);
  xise_fp_to_integer(&point[Y], &point[Y]);
}

// Meloni's addition of two points with the same z: accumulator += twice. It
// multiplies z by `ratio`, and scales `twice` to that z.
static void add_with_same_z(p256_x *x, p256_y *restrict y,
                            fp twice[static AFFINE]) {
  fp *rise = &x->a, *run = &x->ratio, *t = &y->a;
  xise_fp_sub_outlined(run, &x->x, &twice[X]);
  xise_fp_sub_outlined(rise, &y->y, &twice[Y]);
  xise_fp_mul_outlined(&y->z, &y->z, run);
  xise_fp_mul_outlined(t, run, run);
  xise_fp_mul_outlined(&twice[X], t, &twice[X]);
  xise_fp_mul_outlined(t, t, run);
  xise_fp_mul_outlined(&twice[Y], t, &twice[Y]);
  xise_fp_mul_outlined(&x->x, rise, rise);
  xise_fp_sub_outlined(&x->x, &x->x, t);
  xise_fp_sub_outlined(&x->x, &x->x, &twice[X]);
  xise_fp_sub_outlined(&x->x, &x->x, &twice[X]);
  xise_fp_sub_outlined(t, &twice[X], &x->x);
  xise_fp_mul_outlined(t, t, rise);
  xise_fp_sub_outlined(&y->y, t, &twice[Y]);
}

// It starts with P scaled to the z of 2P. No addition is exceptional, as a
// small odd multiple of a point of order n is neither the point at infinity nor
// 2P.
//
// Only the last z is inverted. Multiplying that by each addition's ratio in
// turn gives 1 / z for the entries before it.
void xise_p256_start_table(fp (*table)[AFFINE], fp *ratio, int entries,
                           p256_work w) {
  fp *twice = w.x->addend, first[AFFINE];
  xise_p256_set(w, table[0]);
  keep(first, w);
  xise_p256_double(w.x, w.y);
  keep(twice, w);
  normalise(first, &w.y->z, &w.x->a);
  u256_copy(&w.x->x, &first[X]);
  u256_copy(&w.y->y, &first[Y]);
  for (int i = 1; i < entries; i++) {
    add_with_same_z(w.x, w.y, twice);
    keep(table[i], w);
    u256_copy(&ratio[i], &w.x->ratio);
  }
}

void xise_p256_finish_table(fp (*table)[AFFINE], const fp *ratio, int entries,
                            p256_work w) {
  fp *inverse = &w.y->z;
  for (int i = entries - 1; i > 0; i--) {
    normalise(table[i], inverse, &w.x->a);
    xise_fp_mul_outlined(inverse, inverse, &ratio[i]);
  }
}
