// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Signed binary recoding of a secret scalar, in constant time: as the sum of
// s_i * 2^i for i < 260, where each sign s_i is +1 or -1. No digit made of such
// terms is zero, so every digit costs one lookup and one point addition.

#ifndef XISE_SCALAR_SIGNS_H
#define XISE_SCALAR_SIGNS_H

#include "arith-u256/u256.h"

enum { SIGNS = 260 };

// Bit i is set if s_i is +1.
typedef struct {
  uint32_t word[U256_WORDS + 1];
} signs;

// Recodes any k, for an odd group order n. The sum is always odd, so it is k if
// k is odd, and else k - n.
void xise_signs_of(signs *s, const u256 *k, const u256 *n);

// The same with only `terms` signs, if both k and n are below 2^terms. The
// bits of s above those are to be ignored.
static inline void signs_for_comb(signs *s, const u256 *k, const u256 *n,
                                  int terms) {
  xise_signs_of(s, k, n);
  // From bit terms - 1 up, all signs below the highest are its opposite. So
  // together those terms equal the lowest of them with its sign flipped.
  if (terms < SIGNS)
    s->word[(terms - 1) >> 5] ^= UINT32_C(1) << ((terms - 1) & 31);
}

// A fixed base point has a table for each of several signed combs, which share
// their doublings: Hamburg, "Fast and compact elliptic-curve cryptography",
// 3.3. COMBS * TEETH * SPACING = SIGNS. scripts/curve_tables.py repeats these
// numbers.
#if XISE_SMALL
enum { COMBS = 1, TEETH = 4, SPACING = 65 };
#else
enum { COMBS = 13, TEETH = 5, SPACING = 4 };
#endif
enum { COMB_ENTRIES = 1 << (TEETH - 1) };

// A table holds only the positive digits, whose highest sign is +1. Bit j of
// `index` is set if that digit's sign j is +1. If is_negative is 1, and not 0,
// the entry must be negated.
typedef struct {
  uint32_t index, is_negative;
} digit;

// Returns the digit that is the sum of
// s_(first + j * spacing) * 2^(j * spacing) for j < teeth. Needs
// first + (teeth - 1) * spacing < SIGNS, and first mod (teeth * spacing) below
// the spacing. The positions are public.
static ALWAYS_INLINE digit digit_of(const signs *s, int first, int spacing,
                                    int teeth) {
  uint32_t bits = 0;
  if (FOR_SPEED && teeth == 4 && spacing == 4) {
    bits = s->word[first >> 5] >> (first & 31) & 0x1111;
    bits |= bits >> 3;
    bits = (bits | bits >> 6) & 15;
  } else if (FOR_SPEED && (teeth - 1) * spacing < 32) {
    int last = first + (teeth - 1) * spacing;
    uint32_t window = s->word[first >> 5] >> (first & 31) |
                      s->word[last >> 5] << 1 << (~first & 31);
    UNROLLED
    for (int tooth = 0; tooth < teeth; tooth++)
      bits |= window >> (spacing - 1) * tooth & UINT32_C(1) << tooth;
  } else {
    NOT_UNROLLED
    for (int tooth = 0; tooth < teeth; tooth++, first += spacing)
      bits |= bit_of(s->word, first) << tooth;
  }
  uint32_t is_negative = 1 ^ bits >> (teeth - 1);
  return (digit){(bits ^ mask_of(is_negative)) & ((1U << (teeth - 1)) - 1),
                 is_negative};
}

#endif
