// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Three ways to reduce a sum to 256 bits, by 2^255 = 19 modulo p.

#ifndef XISE_FIELD25519_FOLD_H
#define XISE_FIELD25519_FOLD_H

#include "arith-25519/element.h"

static INLINED limb limb_times_19(limb x) {
  return XISE_USE_MULTIPLIER ? 19 * x : times_19((uint32_t)x);
}

// Returns 2 * (high * 2^16 + low). Needs high + (low >> 16) < 2^32.
static INLINED uint64_t twice_the_halves(uint32_t high, uint32_t low) {
  return (uint64_t)((high + (low >> 16)) >> 15) << 32 |
         ((high << 17) + (low << 1));
}

static INLINED double_limb wide_times_38(limb x) {
#if XISE_USE_MULTIPLIER
  return (double_limb)x * 38;
#else
  return twice_the_halves(times_19(x >> 16), times_19(x & 0xffff));
#endif
}

// Returns the low limb of 121666 * x + word + *carry, and sets *carry to the
// high one. Needs *carry < 2^23.
static INLINED limb add_times_121666(limb *carry, limb x, limb word) {
#if XISE_USE_MULTIPLIER
  return limb_add_wide(carry, (double_limb)x * 121666, word);
#else
  // 121666 is 254 * 479. Shifts to the left give the sum's low word. Shifts to
  // the right give the sum over 2^17 to within 72, and that settles the rest.
  uint32_t up = opaque(x << 8) - opaque(x << 1), down = x - (x >> 7);
  up = opaque(up << 9) - opaque(up << 5) - up + word + *carry;
  down = down - (down >> 4) - (down >> 9) + (word >> 17);
  *carry = (down - (up >> 17) + 128) >> 15;
  return up;
#endif
}

static INLINED double_limb a24_sum(limb x, limb word) {
  limb high = 0, low = add_times_121666(&high, x, word);
  return (double_limb)high << LIMB_BITS | low;
}

// The first is a second carry chain, which is cheap with a carry flag.
//
// Returns 19 * (x >> 255), for x = t + top * 2^256 with top < 2^25. That is the
// carry in of fold_word.
static ALWAYS_INLINE uint32_t start_fold(const uint32_t t[static U256_WORDS],
                                         uint32_t top) {
  return times_19(2 * top + (t[TOP_WORD] >> 31));
}

// Returns word i of (x mod 2^255) + 19 * (x >> 255), from the lowest word up.
static ALWAYS_INLINE uint32_t fold_word(uint32_t *carry,
                                        const uint32_t t[static U256_WORDS],
                                        int i) {
  return pass_carry(carry, i < TOP_WORD ? t[i] : t[i] & FE_TOP_MASK);
}

static ALWAYS_INLINE void fold_after(fe *r, const uint32_t t[static U256_WORDS],
                                     uint32_t carry) {
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    r->word[i] = fold_word(&carry, t, i);
}

// The second needs only one carry chain. It computes the top limb first, and
// takes out multiples of 2^255 to leave room there for the chain's last carry.
// The chain then starts at the lowest limb, with 19 for each as its carry in.
typedef struct {
  // The top limb before the last carry, and the running carry or borrow.
  limb top, carry;
} fe_pass;

// Starts an addition whose top limbs add up to `top`, which is below 2^26 times
// a limb's range. pass.top has its highest bit clear, and with pass.carry in
// the lowest limb it is congruent to `top`.
static INLINED fe_pass start_sum(double_limb top) {
  return (fe_pass){(limb)top & FE_TOP_LIMB_MASK,
                   limb_times_19(limb_opaque((limb)(top >> (LIMB_BITS - 1))))};
}

// Starts a subtraction whose top limbs are a and b, likewise, with a borrow of
// at most 57. pass.top is at least 2, the most that the chain can borrow.
static INLINED fe_pass start_difference(limb a, limb b) {
  double_limb spare = (double_limb)a - b - 2;
  limb negative = limb_mask((limb)(spare >> (2 * LIMB_BITS - 1)));
  limb added = limb_opaque((0 - (limb)(spare >> (LIMB_BITS - 1))) & negative);
  return (fe_pass){a - b + (added << (LIMB_BITS - 1)), limb_times_19(added)};
}

// The third is for a unit that adds whole numbers. It estimates from the top
// words of a product's halves how often 2^255 goes into low + 38 * high. Taking
// out that many leaves less than 2^255 + 2^238.
static INLINED uint32_t estimate_folds(uint32_t low, uint32_t high) {
  uint32_t scaled = XISE_USE_MULTIPLIER
                        ? (uint32_t)((uint64_t)high * (19 << 24) >> 32)
                        : times_19(high >> 8);
  return (scaled + (low >> 9)) >> 22;
}

#endif
