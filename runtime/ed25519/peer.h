// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A peer's point, which is public. A file that includes this gets its own copy,
// as verification is smaller and faster with these functions to itself.

#ifndef XISE_ED25519_PEER_H
#define XISE_ED25519_PEER_H

#include "ed25519/curve.h"

static const u256 curve_d = {{0x135978a3, 0x75eb4dca, 0x4141d8ab, 0x00700a4d,
                              0x7779e898, 0x8cc74079, 0x2b6ffe73, 0x52036cee}};
static const u256 root_of_minus_1 = {{0x4a0ea0b0, 0xc4ee1b27, 0xad2fe478,
                                      0x2f431806, 0x3dfbd7a7, 0x2b4d0099,
                                      0x4fc1df0b, 0x2b832480}};

static int is_zero(const fe *a) {
  u256 integer;
  xise_fe_to_integer(&integer, a);
  return (int)xise_u256_is_zero(&integer);
}

// Puts the negative of the point into the work area, by RFC 8032, 5.1.3. A
// point with x = 0 has small order, so its sign need not be checked here.
static int decode_negated(ed_x *x, ed_y *y, const uint8_t bytes[static 32],
                          const fe *d) {
  fe *u = &x->e, *v = &x->b, *t = &y->a;
  xise_u256_from_little(t, bytes);
  t->limb[TOP] &= FE_TOP_MASK;
  if (!xise_u256_is_below(t, &fe_modulus))
    return 0;
  xise_ed25519_set_neutral(x, y);
  xise_fe_from_integer(&y->y, t);

  // x^2 = u / v, and this x has v x^2 = u or -u if either has a root.
  xise_fe_mul_seldom(u, &y->y, &y->y);
  xise_fe_mul_seldom(v, u, d);
  xise_fe_sub(u, u, &y->z);
  xise_fe_add(v, v, &y->z);
  xise_fe_mul_seldom(t, u, v);
  xise_fe_power_p58(&x->x, t, &x->a);
  xise_fe_mul_seldom(&x->x, &x->x, u);

  xise_fe_mul_seldom(t, &x->x, &x->x);
  xise_fe_mul_seldom(t, t, v);
  xise_fe_add_sub(&x->a, t, t, u);
  if (!is_zero(t)) {
    if (!is_zero(&x->a))
      return 0;
    xise_fe_from_integer(t, &root_of_minus_1);
    xise_fe_mul_seldom(&x->x, &x->x, t);
  }

  xise_fe_to_integer(t, &x->x);
  if ((t->limb[0] & 1) == bytes[31] >> 7) {
    xise_fe_set_small(t, 0);
    xise_fe_sub(&x->x, t, &x->x);
  }
  u256_copy(&x->e, &x->x);
  u256_copy(&y->h, &y->y);
  return 1;
}

typedef struct {
  fe addend[ADDEND], twice_z;
} multiple;

static NOINLINE void keep(multiple *r, ed_x *x, ed_y *y, const fe *d) {
  xise_fe_add_sub(&r->addend[SUM], &r->addend[DIFFERENCE], &y->y, &x->x);
  xise_fe_mul_seldom(&x->a, &x->e, &y->h);
  xise_fe_mul_seldom(&x->a, &x->a, d);
  xise_fe_add(&r->addend[PRODUCT], &x->a, &x->a);
  xise_fe_add(&r->twice_z, &y->z, &y->z);
}

#endif
