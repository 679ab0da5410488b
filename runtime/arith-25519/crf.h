// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// field.h in the CRF. It is inlined, so that elements stay in registers. Every
// reduction uses 2^256 = 38 modulo p, and gives a result below 2^256.

#ifndef XISE_FIELD25519_CRF_H
#define XISE_FIELD25519_CRF_H

#include "arith-25519/fold.h"

// Returns 38 * C, the value modulo p of a carry or a borrow out of 256 bits.
CHAINED xise_crf_t carried(void) {
  return xise_crf_sel(xise_crf_zext(38), zero());
}

// r = x + excess modulo p, for excess < 2^32. It overwrites x. If the addition
// carries, it leaves less than `excess`, so adding 38 cannot carry again.
CHAINED void fold(fe *r, pair *x, xise_crf_t excess) {
  add_to(x, excess, zero());
  x->low = xise_crf_add(x->low, carried());
  store(r, x);
}

static INLINED void xise_fe_add(fe *r, const fe *a, const fe *b) {
  pair x = load(a), y = load(b);
  add_to(&x, y.low, y.high);
  fold(r, &x, carried());
}

static INLINED void xise_fe_sub(fe *r, const fe *a, const fe *b) {
  pair x = load(a), y = load(b);
  take_from(&x, y.low, y.high);
  take_from(&x, carried(), zero());
  x.low = xise_crf_sub(x.low, carried());
  store(r, &x);
}

// A tight element is below 2^255 + 2^238, so neither result wraps twice.
static INLINED void xise_fe_add_sub(fe *restrict sum, fe *difference,
                                    const fe *a, const fe *b) {
  pair up = load(a), down = up, y = load(b);
  add_to(&up, y.low, y.high);
  add_to(&up, carried(), zero());
  take_from(&down, y.low, y.high);
  take_from(&down, carried(), zero());
  store(sum, &up);
  store(difference, &down);
}

static INLINED void xise_fe_add_times_a24(fe *r, const fe *a, const fe *b) {
  xise_crf_t a24 = xise_crf_zext(121666), middle, top;
  pair x = load(a), y = load(b);
  y.low = xise_crf_mul(y.low, a24, &middle);
  y.high = xise_crf_mul(y.high, a24, &top);
  add_to(&x, y.low, y.high);
  top = xise_crf_addc(top, zero());
  x.high = xise_crf_add(x.high, middle);
  top = xise_crf_addc(top, zero());
  fold(r, &x, xise_crf_zext(2 * times_19(xise_crf_ext(top, 0))));
}

// r = t modulo p, for any 512-bit t: its low half plus 38 times its high half,
// with the multiples of 2^255 replaced. The result fits 256 bits, so it is
// computed modulo 2^256. Additions are faster than two multiplications.
static INLINED void fe_reduce(fe *r, const xise_crf_t t[static 4]) {
  uint32_t top = xise_crf_ext(t[1], 3);
  uint32_t folds = estimate_folds(top, xise_crf_ext(t[3], 3));
  pair x = {t[2], t[3]};
  UNROLLED
  for (int bit = 4; bit >= 0; bit--) {
    add_to(&x, x.low, x.high);
    if (38 >> bit & 1)
      add_to(&x, t[2], t[3]);
  }
  add_to(&x, t[0], xise_crf_ins(t[1], top + (folds << 31), 3));
  add_to(&x, xise_crf_zext(times_19(folds)), zero());
  store(r, &x);
}

static INLINED void xise_fe_mul(fe *r, const fe *a, const fe *b) {
  xise_crf_t t[4];
  crf_product(t, a, b);
  fe_reduce(r, t);
}

#if SQUARES_FASTER
static INLINED void xise_fe_square(fe *r, const fe *a) {
  xise_crf_t t[4];
  crf_square(t, a);
  fe_reduce(r, t);
}
#endif

#endif
