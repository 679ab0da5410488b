// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Point arithmetic on P-256, y^2 = x^3 - 3x + b, in Jacobian coordinates. The
// fast addition formula has exceptional cases, so each caller says why it meets
// none, or uses a complete addition.
//
// Unless a function says otherwise:
//
//   - An `fp` is in Montgomery form and below p, before and after.
//   - It takes constant time.
//   - It may clobber the work area's temporaries: both `a`, `b` and `ratio`.
//   - An affine `point` to add may be the work area's `addend`, and is kept.

#ifndef XISE_P256_CURVE_H
#define XISE_P256_CURVE_H

#include "arith-p256/field.h"
#include "arith-scalar/naf.h"
#include "arith-scalar/scalar.h"
#include "arith-scalar/signs.h"
#include "common/work.h"

// An affine point is an array of these.
enum { X, Y, AFFINE };

// Multiples of the base point G: the comb tables of arith-scalar/signs.h, and
// (2i + 1) G at index i.
extern const fp xise_p256_combs[COMBS][COMB_ENTRIES][AFFINE];
extern const fp xise_p256_odd_multiples[BASE_ENTRIES][AFFINE];
extern const order xise_p256_order;

// The work area holds the accumulator, which is (x / z^2, y / z^3) or with
// z = 0 the point at infinity, and temporaries. Its halves lie in the X and Y
// banks where there are any, and are arranged so that a field addition reads
// one operand from each.
typedef struct {
  fp x, a, ratio, addend[AFFINE];
} p256_x;

typedef struct {
  fp y, z, a, b;
} p256_y;

typedef struct {
  p256_x *x;
  p256_y *y;
} p256_work;

#define CLAIM_P256_WORK(area, w)                                               \
  CLAIM_WORK(area, p256_x, p256_y);                                            \
  const p256_work w = {(area).x, (area).y}

// accumulator = (point[X], point[Y], 1)
void xise_p256_set(p256_work w, const fp point[static AFFINE]);

// accumulator = 2 accumulator, for any accumulator. With S = 3 (x^2 - z^4) / 2:
//
//   x' = S^2 - 2 x y^2,  y' = S (x y^2 - x') - y^4,  z' = y z
void xise_p256_double(p256_x *restrict x, p256_y *restrict y);

// accumulator += point, by a mixed addition. With H = point[X] z^2 - x and
// R = point[Y] z^3 - y:
//
//   x' = R^2 - H^3 - 2 x H^2,  y' = R (x H^2 - x') - y H^3,  z' = z H
//
// Opposite points correctly give z' = 0, with an x'
// that is not 0. The result is wrong in two cases: if the accumulator is the
// point at infinity, z' is 0, and if it equals `point`, both z' and x' are 0.
void xise_p256_add(p256_x *restrict x, p256_y *restrict y,
                   const fp point[static AFFINE]);

// accumulator += point, with no exceptional case. The _vartime form branches on
// the coordinates.
void xise_p256_add_any(p256_work w, const fp point[static AFFINE]);
void xise_p256_add_any_vartime(p256_work w, const fp point[static AFFINE]);

// point = (x / z^2, y / z^3), as integers below p that are not in Montgomery
// form. The accumulator must not be the point at infinity, and is clobbered.
void xise_p256_finish(u256 point[static AFFINE], p256_work w);

// The parts of the next function that come before and after its inversion.
void xise_p256_start_table(fp (*table)[AFFINE], fp *ratio, int entries,
                           p256_work w);
void xise_p256_finish_table(fp (*table)[AFFINE], const fp *ratio, int entries,
                            p256_work w);

// table[i] = (2i + 1) table[0], affine, for 0 < i < entries. table[0] must be
// on the curve. It clobbers the work area, and `ratio`, which has as many
// entries.
static ALWAYS_INLINE void xise_p256_tabulate(fp (*table)[AFFINE], fp *ratio,
                                             int entries, p256_work w,
                                             secrecy of_point) {
  xise_p256_start_table(table, ratio, entries, w);
  xise_fp_invert(&w.y->z, &w.y->z, &w.x->a, of_point);
  xise_p256_finish_table(table, ratio, entries, w);
}

// addend = table[d.index], negated if d.is_negative is 1. It reads all
// COMB_ENTRIES entries, so the digit may be secret.
void xise_p256_choose(p256_work w, const fp (*table)[AFFINE], digit d);

// point = k G, in the form of xise_p256_finish, for k from 1 to n - 1.
void xise_p256_multiply_base(u256 point[static AFFINE], const u256 *k);

// Reads a big-endian k, and returns whether it is from 1 to n - 1. Only that
// answer becomes public.
int xise_p256_read_scalar(u256 *k, const uint8_t bytes[static 32]);

// Reads an uncompressed point, and returns whether the bytes are 4 and two
// coordinates below p that satisfy the curve's equation. It branches on those
// checks alone.
int xise_p256_read_point(fp point[static AFFINE],
                         const uint8_t bytes[static 65]);

// Writes the result of xise_p256_finish as an uncompressed point.
void xise_p256_write_point(uint8_t bytes[static 65],
                           const u256 point[static AFFINE]);

// r = x^3 - 3x + b
void xise_p256_y_squared(fp *restrict r, const fp *x);

#endif
