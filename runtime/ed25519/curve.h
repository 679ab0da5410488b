// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The curve -x^2 + y^2 = 1 + d x^2 y^2, whose formulas have no exception.

#ifndef XISE_ED25519_CURVE_H
#define XISE_ED25519_CURVE_H

#include "common/work.h"
#include "field25519/field.h"
#include "scalar/naf.h"
#include "scalar/scalar.h"
#include "scalar/signs.h"

// A point as it is added: y + x, y - x and 2 d x y, all over a denominator. In
// the tables that is 1/2, so a sum needs no fourth number.
enum { SUM, DIFFERENCE, PRODUCT, ADDEND };

extern const fe xise_ed25519_combs[COMBS][COMB_ENTRIES][ADDEND];
extern const fe xise_ed25519_odd_multiples[BASE_ENTRIES][ADDEND];
extern const order xise_ed25519_order;

// The work area has one point, (x / z, y / z) with e * h = x * y / z, and spare
// elements. Its halves are arranged so that a sum reads one of each.
typedef struct {
  fe x, e, a, b, addend[ADDEND];
} ed_x;

typedef struct {
  fe y, z, h, a;
} ed_y;

void xise_ed25519_set_neutral(ed_x *restrict x, ed_y *restrict y);
void xise_ed25519_double(ed_x *restrict x, ed_y *restrict y);

// `twice_z` is twice the addend's denominator, or null if that is 1/2. The time
// depends on `subtracts`.
void xise_ed25519_add(ed_x *restrict x, ed_y *restrict y,
                      const fe addend[static ADDEND], const fe *twice_z,
                      int subtracts);

// It leaves no point in the work area.
void xise_ed25519_encode(uint8_t bytes[static 32], ed_x *restrict x,
                         ed_y *restrict y);

// Encodes k times the base point, in constant time.
void xise_ed25519_multiply_base(uint8_t bytes[static 32], const u256 *k);

// Reduces a hash modulo the order.
void xise_ed25519_hash_to_scalar(u256 *r, const uint8_t digest[static 64]);

#endif
