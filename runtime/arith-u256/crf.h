// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A u256 in two 128-bit registers of the CRF. C is the CRF's carry flag.

#ifndef XISE_U256_CRF_H
#define XISE_U256_CRF_H

#include "arith-u256/u256.h"

typedef struct {
  xise_crf_t low, high;
} pair;

// For a helper that is part of a carry chain. A call may change C, so it must
// be inlined at every optimisation level.
#define CHAINED static ALWAYS_INLINE

CHAINED xise_crf_t zero(void) { return xise_crf_zext(0); }

CHAINED pair load(const u256 *a) {
  return (pair){xise_crf_ld(a->word), xise_crf_ld(a->word + 4)};
}

CHAINED void store(u256 *r, const pair *a) {
  xise_crf_st(r->word, a->low);
  xise_crf_st(r->word + 4, a->high);
}

// r = (r + high * 2^128 + low) mod 2^256, with the carry in C.
CHAINED void add_to(pair *r, xise_crf_t low, xise_crf_t high) {
  r->low = xise_crf_add(r->low, low);
  r->high = xise_crf_addc(r->high, high);
}

// r = (r - high * 2^128 - low) mod 2^256, with the borrow in C.
CHAINED void take_from(pair *r, xise_crf_t low, xise_crf_t high) {
  r->low = xise_crf_sub(r->low, low);
  r->high = xise_crf_subb(r->high, high);
}

// r = a if C is set. C is unchanged.
CHAINED void take_if_carry(pair *r, const pair *a) {
  r->low = xise_crf_sel(a->low, r->low);
  r->high = xise_crf_sel(a->high, r->high);
}

// r = (top * 2^256 + x) mod n, for a value below 2n.
static INLINED void store_below(u256 *r, const pair *x, xise_crf_t top,
                                const u256 *n) {
  pair limit = load(n), less = *x;
  take_from(&less, limit.low, limit.high);
  xise_crf_subb(top, zero());
  take_if_carry(&less, x);
  store(r, &less);
}

// t += middle * 2^128. The sum is modulo 2^512.
CHAINED void add_in_middle(xise_crf_t t[static 4], const pair *middle) {
  t[1] = xise_crf_add(t[1], middle->low);
  t[2] = xise_crf_addc(t[2], middle->high);
  t[3] = xise_crf_addc(t[3], zero());
}

// t = a * b, in four registers with the least significant first. With a0 and b0
// as the low halves, Karatsuba's middle term is a0 b0 + a1 b1 + d e, where
// d = |a0 - a1|, and e is b1 - b0, or b0 - b1 if a0 < a1.
static INLINED void crf_product(xise_crf_t t[static 4], const u256 *a,
                                const u256 *b) {
  pair x = load(a), y = load(b), middle;
  xise_crf_t up = xise_crf_sub(x.high, x.low), d = xise_crf_sub(x.low, x.high);
  d = xise_crf_sel(up, d);
  xise_crf_t e = xise_crf_sel(y.low, y.high);
  e = xise_crf_sub(e, xise_crf_sel(y.high, y.low));
  // If e is negative, its register holds 2^128 more.
  xise_crf_t excess = xise_crf_sel(d, zero());
  middle.low = xise_crf_mul(d, e, &middle.high);
  t[0] = xise_crf_mul(x.low, y.low, &t[1]);
  t[2] = xise_crf_mul(x.high, y.high, &t[3]);

  xise_crf_t shared = xise_crf_add(t[1], t[2]);
  t[3] = xise_crf_addc(t[3], zero());
  t[1] = xise_crf_add(shared, t[0]);
  t[2] = xise_crf_addc(shared, t[3]);
  t[3] = xise_crf_addc(t[3], zero());
  add_in_middle(t, &middle);
  t[2] = xise_crf_sub(t[2], excess);
  t[3] = xise_crf_subb(t[3], zero());
}

// t = a^2, likewise.
static INLINED void crf_square(xise_crf_t t[static 4], const u256 *a) {
  pair x = load(a), middle;
  t[0] = xise_crf_mul(x.low, x.low, &t[1]);
  t[2] = xise_crf_mul(x.high, x.high, &t[3]);
  middle.low = xise_crf_mul(x.low, x.high, &middle.high);
  add_in_middle(t, &middle);
  add_in_middle(t, &middle);
}

static INLINED void u256_copy(u256 *r, const u256 *a) {
  pair x = load(a);
  store(r, &x);
}

static INLINED void u256_select(u256 *r, const u256 *a, const u256 *b,
                                uint32_t take_b) {
  pair x = load(a), y = load(b);
  xise_crf_set_carry(take_b);
  take_if_carry(&x, &y);
  store(r, &x);
}

static INLINED void u256_swap_if(u256 *restrict a, u256 *restrict b,
                                 uint32_t swaps) {
  u256 old;
  u256_copy(&old, a);
  u256_select(a, a, b, swaps);
  u256_select(b, b, &old, swaps);
}

#endif
