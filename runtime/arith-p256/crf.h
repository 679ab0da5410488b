// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// field.h in the CRF. It is inlined, so that elements stay in registers.

#ifndef XISE_FIELDP256_CRF_H
#define XISE_FIELDP256_CRF_H

#include "arith-p256/element.h"

// x = (x + C * p) mod 2^256, with the carry in C.
CHAINED void add_p_if_carry(pair *x) {
  pair p = load(&xise_fp_modulus), addend = {zero(), zero()};
  take_if_carry(&addend, &p);
  add_to(x, addend.low, addend.high);
}

static INLINED void xise_fp_add(fp *r, const fp *a, const fp *b) {
  pair x = load(a), y = load(b);
  add_to(&x, y.low, y.high);
  store_below(r, &x, xise_crf_addc(zero(), zero()), &xise_fp_modulus);
}

static INLINED void xise_fp_sub(fp *r, const fp *a, const fp *b) {
  pair x = load(a), y = load(b);
  take_from(&x, y.low, y.high);
  add_p_if_carry(&x);
  store(r, &x);
}

static INLINED void xise_fp_half(fp *r, const fp *a) {
  pair x = load(a);
  xise_crf_set_carry(xise_crf_ext(x.low, 0));
  add_p_if_carry(&x);
  x.low = xise_crf_shr(x.low, x.high);
  x.high = xise_crf_shr(x.high, xise_crf_addc(zero(), zero()));
  store(r, &x);
}

// One 128-bit step of Montgomery reduction. Returns (t + q * p) / 2^128, which
// is at most p, for the q that makes it exact: q = t * (2^96 + 1) mod 2^128.
// By the form of p, that is q * (2^128 - 2^96 + 2^64) + (q >> 32), plus the
// carry out of the addition that gives q.
//
// A register is shifted by words in memory. `slot` lies between zeros.
static INLINED pair cleared(xise_crf_t t, uint32_t *slot) {
  xise_crf_t up_96 = xise_crf_ins(zero(), xise_crf_ext(t, 0), 3);
  xise_crf_t q = xise_crf_add(t, up_96);
  xise_crf_st(slot, q);
  xise_crf_t up_64 = xise_crf_ld(slot - 2), down_32 = xise_crf_ld(slot + 1);
  xise_crf_t down_64 = xise_crf_ld(slot + 2);
  pair u;
  u.low = xise_crf_addc(up_64, down_32);
  u.high = xise_crf_addc(down_64, q);
  take_from(&u, up_96, down_32);
  return u;
}

// Montgomery reduction: r = t / R mod p. Needs t < p * R, and gives r < p. As
// `cleared` gives at most p, adding a 128-bit number to that cannot carry.
static INLINED void fp_reduce(fp *r, const xise_crf_t t[static 4]) {
  _Alignas(16) uint32_t padded[12];
  xise_crf_st(padded, zero());
  xise_crf_st(padded + 8, zero());
  pair x = cleared(t[0], padded + 4);
  add_to(&x, t[1], zero());
  pair y = cleared(x.low, padded + 4);
  add_to(&y, x.high, zero());
  add_to(&y, t[2], t[3]);
  store_below(r, &y, xise_crf_addc(zero(), zero()), &xise_fp_modulus);
}

static INLINED void xise_fp_mul(fp *r, const fp *a, const fp *b) {
  xise_crf_t t[4];
  crf_product(t, a, b);
  fp_reduce(r, t);
}

#if SQUARES_FASTER
static INLINED void xise_fp_square(fp *r, const fp *a) {
  xise_crf_t t[4];
  crf_square(t, a);
  fp_reduce(r, t);
}
#endif

#endif
