// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Scalar multiplication by a secret, in constant time: by signed fixed windows,
// or for a built-in base point by a signed comb.
//
// Any odd m with |m| < 2^L is the sum of s[i] 2^i for 0 <= i < L, where each
// sign s[i] is +1 or -1. A digit groups `teeth` of these terms: adjacent ones
// for a window, and evenly spaced ones for a comb. No digit is zero, so each
// costs exactly one table lookup and one addition.

#include "arith-u256/lookup.h"
#include "common/bytes.h"
#include "common/carry.h"
#include "curve-ec/group.h"

typedef struct {
  // The 2^(teeth - 1) affine multiples for the digits whose top sign is +1. Bit
  // j of the index is set if the sign of tooth j is +1. A coordinate takes
  // `words` words.
  const uint32_t *entries;
  size_t words;
  int teeth, is_comb;
} table;

// Recodes a scalar k from 1 to n - 1 into L = `length` signs, where
// L >= order_bits. Bit i of `signs` is set if s[i] is +1. They add up to k if k
// is odd, and else to k - n. The bits from L up are meaningless.
static void find_signs(group *g, uint32_t *signs, const xise_ec_curve *curve,
                       const uint8_t *scalar, int length) {
  uint32_t *negated = g->spare;
  xise_ec_read(signs, scalar, curve->order_len);
  xise_ec_read(negated, curve->n, curve->order_len);
  xise_words_sub(negated, negated, signs, EC_WORDS);
  uint32_t is_even = mask_of(1 & ~signs[0]), above = 0;
  NOT_UNROLLED
  for (int i = EC_WORDS - 1; i >= 0; i--) {
    uint32_t odd = signs[i] ^ ((signs[i] ^ negated[i]) & is_even);
    signs[i] = (odd >> 1 | above << 31) ^ is_even;
    above = odd;
  }
  // Bits that form the number b stand for 2b - (2^L - 1). So an odd m > 0 has
  // b = (m >> 1) + 2^(L - 1), and -m has the complement of that.
  signs[(length - 1) >> 5] ^= UINT32_C(1) << ((length - 1) & 31);
}

// next point = entry `index`. It reads every entry, so the index may be secret.
static NOINLINE void look_up(group *g, const table *t, uint32_t index) {
  size_t words = t->words;
  int entries = 1 << (t->teeth - 1);
#if XISE_BACKEND == XISE_CRF
  for (size_t at = 0; at < words; at += BLOCK) {
    const uint32_t *entry = t->entries + at;
    xise_crf_t x = zero(), y = x;
    PARTLY_UNROLLED
    for (int i = 0; i < entries; i++, entry += 2 * words) {
      MAKE_OPAQUE(entry);
      xise_crf_set_carry(match(i, index) >> 31);
      x = xise_crf_sel(xise_crf_ld(entry), x);
      y = xise_crf_sel(xise_crf_ld(entry + words), y);
    }
    xise_crf_st(g->next_x + at, x);
    xise_crf_st(g->next_y + at, y);
  }
#else
  limb masks[1 << (COMB_TEETH - 1)];
  NOT_UNROLLED
  for (int i = 0; i < entries; i++)
    masks[i] = limb_opaque((limb)((int32_t)match(i, index) >> 31));
  for (size_t at = 0; at < words && at < EC_WORDS; at += LIMB_WORDS) {
    const uint32_t *entry = t->entries + at;
    limb x = 0, y = 0;
    PARTLY_UNROLLED
    for (int i = 0; i < entries; i++, entry += 2 * words) {
      MAKE_OPAQUE(entry);
      x |= limb_at(entry, 0) & masks[i];
      y |= limb_at(entry + words, 0) & masks[i];
    }
    set_limb(g->next_x + at, 0, x);
    set_limb(g->next_y + at, 0, y);
  }
#endif
  for (size_t at = words; at < g->f.m.words; at++)
    g->next_x[at] = g->next_y[at] = opaque(0);
}

// next point = d P for the table's point P, in Montgomery form. The digit d is
// the sum of s[first + j spacing] 2^(j spacing) over the teeth j.
static NOINLINE void choose(group *g, const table *t, const uint32_t *signs,
                            int first, int spacing) {
  const field *f = &g->f;
  uint32_t bits = 0;
  NOT_UNROLLED
  for (int tooth = 0; tooth < t->teeth; tooth++, first += spacing) {
    MAKE_OPAQUE(first);
    bits |= bit_of(signs, first) << tooth;
  }
  uint32_t is_negative = 1 ^ bits >> (t->teeth - 1);
  look_up(g, t, (bits ^ mask_of(is_negative)) & ((1u << (t->teeth - 1)) - 1));
  if (t->is_comb) {
    xise_ec_mul(f, g->next_x, g->next_x, f->r_squared);
    xise_ec_mul(f, g->next_y, g->next_y, f->r_squared);
  }
  xise_ec_sub(f, g->spare, f->one, f->one);
  xise_ec_sub(f, g->spare, g->spare, g->next_y);
  xise_ec_copy_if(f, g->next_y, g->spare, is_negative);
}

// accumulator = k P, for the table's point P of order n, and k from 1 to n - 1.
// L is order_bits, rounded up to a multiple of the teeth.
//
// An addition meets an exceptional case only if the terms so far, with some
// choice of signs and divided by 2^first, add up to a multiple of n. That sum
// is odd, and its magnitude is below 2^(L - first). So it cannot happen while
// first > L - order_bits, and only the last additions must be complete.
static NOINLINE void multiply(group *g, const xise_ec_curve *curve,
                              const uint8_t *scalar, const table *t) {
  int length = 0, digits = 0;
  for (; length < curve->order_bits; length += t->teeth, digits++)
    MAKE_OPAQUE(length);
  int spacing = t->is_comb ? digits : 1, step = t->is_comb ? 1 : t->teeth;
  int first = t->is_comb ? digits - 1 : length - t->teeth;
  ALIGNED_WORDS signs[EC_WORDS];
  find_signs(g, signs, curve, scalar, length);

  choose(g, t, signs, first, spacing);
  xise_ec_set(g);
  while ((first -= step) >= 0) {
    xise_ec_double(g, step);
    choose(g, t, signs, first, spacing);
    if (first > length - curve->order_bits)
      xise_ec_add_distinct(g);
    else
      xise_ec_add_any(g);
  }
}

static NOINLINE void by_windows(group *g, const xise_ec_curve *curve,
                                const uint8_t *scalar, const uint8_t *point) {
  ALIGNED_WORDS entries[TABLE_WORDS];
  table t = {entries, g->f.m.words, width_for(&g->f, COMB_TEETH, TABLE_WORDS),
             0};
  xise_ec_take(g, curve, point);
  xise_ec_tabulate(g, entries, t.teeth);
  multiply(g, curve, scalar, &t);
}

NOINLINE void xise_ec_times(const xise_ec_curve *curve, uint8_t *product,
                            const uint8_t *scalar, const uint8_t *point) {
  group g;
  xise_ec_start(&g, curve);
  if (XISE_SMALL || point != curve->g || !curve->comb) {
    by_windows(&g, curve, scalar, point);
  } else {
    size_t words =
        (curve->field_len + 4 * COMB_STEP - 1) / (4 * COMB_STEP) * COMB_STEP;
    multiply(&g, curve, scalar, &(table){curve->comb, words, COMB_TEETH, 1});
  }
  xise_ec_finish(&g, curve, product);
}
