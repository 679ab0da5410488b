// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operations that strips.h specifies, in the CRF.

#ifndef XISE_MONT_STRIPS_CRF_H
#define XISE_MONT_STRIPS_CRF_H

#include "arith-mont/modular.h"

typedef xise_crf_t strip_limb;
enum { MAX_LIMBS = 8 };
#define STEPS_PER_ITERATION(limbs) ((limbs) == 2 ? 2 : 1)

static INLINED strip_limb load_limb(const uint32_t *a) {
  return xise_crf_ld(a);
}
static INLINED void store_limb(uint32_t *r, strip_limb a) { xise_crf_st(r, a); }
static INLINED strip_limb zero_limb(void) { return xise_crf_zext(0); }
static INLINED strip_limb low_total(strip_limb a, strip_limb b) {
  return xise_crf_add(a, b);
}

static INLINED strip_limb low_product(strip_limb a, strip_limb b) {
  strip_limb unused;
  return xise_crf_mul(a, b, &unused);
}

// The two-limb products held[i] * x for even i do not overlap, and neither do
// those for odd i. So one carry chain adds the even ones, and a second adds t
// and the odd ones.
static INLINED strip_limb step(strip_limb *sum, const strip_limb *held,
                               int limbs, strip_limb x, strip_limb t) {
  strip_limb wide[MAX_LIMBS + 1], high = zero_limb();
  UNROLLED
  for (int i = 0; i <= limbs; i++) {
    strip_limb term = i % 2       ? high
                      : i < limbs ? xise_crf_mul(held[i], x, &high)
                                  : zero_limb();
    wide[i] = i == 0 ? xise_crf_add(sum[0], term)
                     : xise_crf_addc(i < limbs ? sum[i] : zero_limb(), term);
  }
  strip_limb lowest = xise_crf_add(wide[0], t);
  UNROLLED
  for (int i = 1; i <= limbs; i++) {
    strip_limb term = i % 2 == 0  ? high
                      : i < limbs ? xise_crf_mul(held[i], x, &high)
                                  : zero_limb();
    sum[i - 1] = xise_crf_addc(wide[i], term);
  }
  return lowest;
}

static INLINED uint32_t add_limbs(uint32_t *t, const strip_limb *sum, int limbs,
                                  uint32_t carry) {
  xise_crf_set_carry(carry);
  UNROLLED
  for (int i = 0; i < limbs; i++, t += BLOCK)
    xise_crf_st(t, xise_crf_addc(xise_crf_ld(t), sum[i]));
  return xise_crf_get_carry();
}

static INLINED void add_diagonal(uint32_t *t, const uint32_t *a, size_t words,
                                 int limbs) {
  strip_limb below = zero_limb();
  const uint32_t *end = a + words;
  xise_crf_set_carry(0);
  NOT_UNROLLED
  do {
    UNROLLED
    for (int i = 0; i < (limbs + 3) / 4 * 2; i++, a += BLOCK, t += 2 * BLOCK) {
      strip_limb x = xise_crf_ld(a), even = xise_crf_ld(t),
                 odd = xise_crf_ld(t + BLOCK);
      strip_limb high, low = xise_crf_mul(x, x, &high);
      xise_crf_st(t, xise_crf_addc(xise_crf_shl(even, below), low));
      xise_crf_st(t + BLOCK, xise_crf_addc(xise_crf_shl(odd, even), high));
      below = odd;
    }
  } while (a != end);
}

static INLINED void finish(uint32_t *r, uint32_t *t, uint32_t carry,
                           const uint32_t *n, size_t words, int limbs) {
  const uint32_t *upper = t + words;
  size_t at = 0;
  xise_crf_set_carry(0);
  NOT_UNROLLED
  do {
    UNROLLED
    for (int i = 0; i < limbs; i++, at += BLOCK)
      xise_crf_st(t + at,
                  xise_crf_subb(xise_crf_ld(upper + at), xise_crf_ld(n + at)));
  } while (at != words);
  // Extends the subtraction to `carry`. C is then set if the number was below
  // n.
  xise_crf_subb(xise_crf_zext(carry), zero_limb());
  at = 0;
  NOT_UNROLLED
  do {
    UNROLLED
    for (int i = 0; i < limbs; i++, at += BLOCK)
      xise_crf_st(r + at,
                  xise_crf_sel(xise_crf_ld(upper + at), xise_crf_ld(t + at)));
  } while (at != words);
}

#endif
