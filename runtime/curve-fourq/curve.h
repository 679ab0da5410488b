// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Point arithmetic on FourQ, -x^2 + y^2 = 1 + d x^2 y^2 over GF(p^2). The curve
// has 392 N points, and G has the prime order N. The doubling and addition
// formulas are complete: they hold for all points of the curve.
//
// Coordinates have the form and the range that arith-fourq/field.h describes. A
// scalar is any 256-bit number unless it is called reduced, which means below
// N. Every function takes constant time unless it says otherwise.

#ifndef XISE_FOURQ_CURVE_H
#define XISE_FOURQ_CURVE_H

#include "arith-fourq/field.h"
#include "arith-scalar/scalar.h"
#include "arith-scalar/signs.h"

// Extended coordinates (X : Y : Z : T) of the point (X / Z, Y / Z). T = X Y / Z
// is kept as two factors, ta and tb, because only an addition needs their
// product.
typedef struct {
  fq x, y, z, ta, tb;
} fourq_point;

// An addend is a point in the form that an addition takes: Y + X, Y - X, 2 d T
// and 2Z. An affine addend has Z = 1/2, and leaves the last out.
enum { SUM, DIFFERENCE, PRODUCT, TWICE_Z, ADDEND, AFFINE_ADDEND = TWICE_Z };

// The signed combs of arith-scalar/signs.h, for scalars of 246 bits. The single
// wide comb serves xise_fourq_combine_vartime, which needs the doublings
// anyway. scripts/fourq_tables.py has these constants too.
#if XISE_SMALL
enum { FOURQ_COMBS = 1, FOURQ_SPACING = 62 };
enum { WIDE_TEETH = TEETH, WIDE_SPACING = FOURQ_SPACING };
#define xise_fourq_wide_comb xise_fourq_combs
#else
enum { FOURQ_COMBS = 10, FOURQ_SPACING = 5 };
enum { WIDE_TEETH = 7, WIDE_SPACING = 36 };
extern const fq xise_fourq_wide_comb[1][1 << (WIDE_TEETH - 1)][AFFINE_ADDEND];
#endif

// A comb's entry at a public index. A plain subscript would call __mulsi3.
static inline const fq *comb_entry(const fq *comb, uint32_t index) {
  _Static_assert(AFFINE_ADDEND == 3, "an entry is three elements");
  return comb + opaque(index << 1) + index;
}

extern const order xise_fourq_order;
extern const fq xise_fourq_d, xise_fourq_twice_d;
extern const fq xise_fourq_combs[FOURQ_COMBS][COMB_ENTRIES][AFFINE_ADDEND];

// r = 2p. It does not read T, and r may be p.
//
//   E = 2 X Y,  G = Y^2 - X^2,  F = 2 Z^2 - G,  H = Y^2 + X^2
//   r = (E F : G H : F G : E H)
void xise_fourq_double(fourq_point *r, const fourq_point *p);

// r = p + addend, and r may be p. `width` is ADDEND, or AFFINE_ADDEND if
// addend[TWICE_Z] is an implied 1. The time depends on `width`.
//
//   A = (Y - X) addend[DIFFERENCE],  B = (Y + X) addend[SUM]
//   C = T addend[PRODUCT],           D = Z addend[TWICE_Z]
//   E = B - A,  F = D - C,  G = D + C,  H = B + A
//   r = (E F : G H : F G : E H)
void xise_fourq_add(fourq_point *r, const fourq_point *p, const fq *addend,
                    int width);

// addend = (Y + X, Y - X, 2 d T, 2Z)
void xise_fourq_to_addend(fq addend[static ADDEND], const fourq_point *p);

// Negates an addend of either width if `negates` is 1, and keeps it if that
// is 0.
void xise_fourq_negate_addend_if(fq *addend, uint32_t negates);

// r = the addend's point, as (2X : 2Y : 2Z). Its T is right only if `width` is
// AFFINE_ADDEND. Otherwise r must be doubled before it is added to.
void xise_fourq_from_addend(fourq_point *r, const fq *addend, int width);

// p = (x : y : 1 : x y), given p->x and p->y.
void xise_fourq_from_xy(fourq_point *p);

// 1 if p, a point of the curve, is (0, 1), and else 0.
uint32_t xise_fourq_is_neutral(const fourq_point *p);

// The encodings of a point: y and the sign of x in 32 bytes, or x and y in 64.
// The readers return 1 if the bytes are the canonical encoding of a point of
// the curve, of any order. Otherwise they return 0, and p is meaningless.
void xise_fourq_encode(uint8_t bytes[static 32], const fourq_point *p);
uint32_t xise_fourq_decode(fourq_point *p, const uint8_t bytes[static 32]);
void xise_fourq_write_xy(uint8_t bytes[static 64], const fourq_point *p);
uint32_t xise_fourq_read_xy(fourq_point *p, const uint8_t bytes[static 64]);

// x = X / Z and y = Y / Z. Neither may be a member of p.
void xise_fourq_to_xy(fq *x, fq *y, const fourq_point *p);

// r = k G. With PUBLIC, the addresses that it reads depend on k.
void xise_fourq_multiply_base(fourq_point *r, const u256 *k, secrecy kind);

// p = 56 p, which takes every point of the curve into the subgroup of order N.
// The remaining factor 7 of 392 is not needed, as no point has the order 49.
void xise_fourq_clear_cofactor(fourq_point *p);

// p = k p, for a p in the subgroup of order N.
void xise_fourq_multiply(fourq_point *p, const u256 *k);

// p = k p + s G, for a p in the subgroup of order N and a reduced s. The time
// depends on k and s.
void xise_fourq_combine_vartime(fourq_point *p, const u256 *k, const u256 *s);

// 392 / 56 and 1 / 56 modulo N, in Montgomery form. So xise_scalar_mul by one
// of them multiplies by that number.
extern const u256 xise_fourq_rest_of_cofactor, xise_fourq_undo_cofactor;

// r = a - b mod N, for reduced operands. r may be either.
void xise_fourq_subtract_scalars(u256 *r, const u256 *a, const u256 *b);

#endif
