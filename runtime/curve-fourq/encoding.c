// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Points as bytes, after draft-ladd-cfrg-4q.

#include "curve-fourq/curve.h"

static const fq one = FQ_ONE;

NOINLINE void xise_fourq_to_xy(fq *x, fq *y, const fourq_point *p) {
  xise_fq_invert(y, &p->z);
  xise_fq_mul(x, &p->x, y);
  xise_fq_mul(y, &p->y, y);
}

// The sign of x: bit 126 of its real part, or of its imaginary part if the real
// part is zero.
static NOINLINE uint32_t sign_of(const fq *x) {
  u256 value;
  xise_fq_to_integer(&value, x);
  const uint32_t *real = RE(&value);
  return xise_ct_select(real[0] | real[1] | real[2] | real[FP_TOP],
                        real[FP_TOP], IM(&value)[FP_TOP]) >>
         30;
}

void xise_fourq_encode(uint8_t bytes[static 32], const fourq_point *p) {
  fq x, y;
  xise_fourq_to_xy(&x, &y, p);
  xise_fq_to_integer(&y, &y);
  y.word[TOP_WORD] |= sign_of(&x) << 31;
  xise_u256_to_little(bytes, &y);
}

// u = y^2 - 1 and v = d y^2 + 1, so that the curve's equation is x^2 v = u. As
// -1 / d is not a square, v is never 0.
static NOINLINE void equation(fq *u, fq *v, const fq *y) {
  xise_fq_square(u, y);
  xise_fq_mul(v, u, &xise_fourq_d);
  xise_fq_sub(u, u, &one);
  xise_fq_add(v, v, &one);
}

uint32_t xise_fourq_decode(fourq_point *p, const uint8_t bytes[static 32]) {
  fq u, v;
  xise_u256_from_little(&u, bytes);
  uint32_t sign = u.word[TOP_WORD] >> 31;
  u.word[TOP_WORD] &= FP_TOP_MASK;
  uint32_t is_valid = xise_fq_from_integer(&p->y, &u);
  equation(&u, &v, &p->y);
  is_valid &= xise_fq_root_of_ratio(&p->x, &u, &v);
  xise_fq_negate_if(&p->x, sign_of(&p->x) ^ sign);
  xise_fourq_from_xy(p);
  // The signs still differ only for x = 0 with the sign bit set, which is not
  // canonical.
  return is_valid & (sign_of(&p->x) ^ sign ^ 1);
}

void xise_fourq_write_xy(uint8_t bytes[static 64], const fourq_point *p) {
  fq x, y;
  xise_fourq_to_xy(&x, &y, p);
  xise_fq_to_integer(&x, &x);
  xise_fq_to_integer(&y, &y);
  xise_u256_to_little(bytes, &x);
  xise_u256_to_little(bytes + 32, &y);
}

uint32_t xise_fourq_read_xy(fourq_point *p, const uint8_t bytes[static 64]) {
  fq u, v, t;
  xise_u256_from_little(&u, bytes);
  xise_u256_from_little(&v, bytes + 32);
  uint32_t is_valid = xise_fq_from_integer(&p->x, &u);
  is_valid &= xise_fq_from_integer(&p->y, &v);
  xise_fourq_from_xy(p);
  equation(&u, &v, &p->y);
  xise_fq_square(&t, &p->x);
  xise_fq_mul(&t, &t, &v);
  return is_valid & xise_fq_equal(&t, &u);
}
