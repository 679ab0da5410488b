// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The formulas of Hisil, Wong, Carter and Dawson, "Twisted Edwards curves
// revisited", whose names the comments use. Their T is left as E * H until a
// sum needs it.

#include "ed25519/curve.h"

void xise_ed25519_set_neutral(ed_x *restrict x, ed_y *restrict y) {
  xise_fe_set_small(&x->x, 0);
  xise_fe_set_small(&x->e, 0);
  xise_fe_set_small(&y->y, 1);
  xise_fe_set_small(&y->z, 1);
  xise_fe_set_small(&y->h, 1);
}

// F and H have the other sign, which negates every coordinate.
void xise_ed25519_double(IN_X ed_x *restrict x, IN_Y ed_y *restrict y) {
  xise_fe_square(&x->a, &x->x);
  xise_fe_square(&y->a, &y->y);
  xise_fe_add_sub(&y->h, &y->a, &y->a, &x->a); // H, G
#if SQUARES_FASTER && XISE_BACKEND == XISE_PORTABLE
  xise_fe_add(&x->e, &x->x, &y->y);
  xise_fe_square(&x->e, &x->e);
  xise_fe_sub(&x->e, &x->e, &y->h);
#else
  xise_fe_mul(&x->e, &x->x, &y->y);
  xise_fe_add(&x->e, &x->e, &x->e);
#endif
  xise_fe_square(&x->a, &y->z);
  xise_fe_sub(&y->z, &x->a, &y->a);
  xise_fe_add(&y->z, &x->a, &y->z); // F
  xise_fe_mul(&x->x, &x->e, &y->z);
  xise_fe_mul(&y->y, &y->a, &y->h);
  xise_fe_mul(&y->z, &y->z, &y->a);
}

// The negative of an addend has its first two numbers exchanged and the third
// negated, which exchanges F and G.
void xise_ed25519_add(IN_X ed_x *restrict x, IN_Y ed_y *restrict y,
                      const fe addend[static ADDEND], const fe *twice_z,
                      int subtracts) {
  xise_fe_add_sub(&x->a, &y->a, &y->y, &x->x);
  xise_fe_mul(&x->a, &x->a, &addend[subtracts ? DIFFERENCE : SUM]); // B
  xise_fe_mul(&y->a, &y->a, &addend[subtracts ? SUM : DIFFERENCE]); // A
  xise_fe_mul(&x->b, &x->e, &y->h);
  xise_fe_mul(&x->b, &x->b, &addend[PRODUCT]); // C
  if (twice_z)
    xise_fe_mul(&y->z, &y->z, twice_z); // D
  xise_fe_add_sub(&y->h, &x->e, &x->a, &y->a);
  xise_fe_add_sub(&x->a, &y->a, &y->z, &x->b);
  xise_fe_mul(&x->x, &x->e, subtracts ? &x->a : &y->a);
  xise_fe_mul(&y->y, &y->h, subtracts ? &y->a : &x->a);
  xise_fe_mul(&y->z, &x->a, &y->a);
}

void xise_ed25519_encode(uint8_t bytes[static 32], ed_x *restrict x,
                         ed_y *restrict y) {
  xise_fe_invert(&y->z, &y->z, &x->a);
  xise_fe_mul_seldom(&x->x, &x->x, &y->z);
  xise_fe_mul_seldom(&y->y, &y->y, &y->z);
  xise_fe_to_integer(&x->x, &x->x);
  xise_fe_to_integer(&y->y, &y->y);
  y->y.limb[TOP] |= x->x.limb[0] << 31;
  xise_u256_to_little(bytes, &y->y);
}

void xise_ed25519_hash_to_scalar(u256 *r, const uint8_t digest[static 64]) {
  u256 high;
  xise_u256_from_little(r, digest);
  xise_u256_from_little(&high, digest + 32);
  xise_scalar_reduce(r, r, &xise_ed25519_order);
  xise_scalar_times_r(&high, &high, &xise_ed25519_order);
  xise_scalar_add(r, r, &high, &xise_ed25519_order);
}
