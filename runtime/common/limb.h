// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The widest word that the core multiplies in constant time. Numbers are stored
// as 32-bit words everywhere, and plain C computes on them a limb at a time.

#ifndef XISE_LIMB_H
#define XISE_LIMB_H

#include "common/carry.h"
#include "common/multiply.h"

// Two words make a limb only if the lower one is first in memory.
#ifndef XISE_WIDE_LIMBS
#if defined(__SIZEOF_INT128__) && UINTPTR_MAX > UINT32_MAX &&                  \
    __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && XISE_USE_MULTIPLIER &&        \
    (XISE_BACKEND == XISE_PORTABLE || XISE_BACKEND == XISE_MMUL)
#define XISE_WIDE_LIMBS 1
#else
#define XISE_WIDE_LIMBS 0
#endif
#endif

// limb_add, limb_sub and the others are carry.h's and multiply.h's functions
// for limbs, with the same bounds. limb_at and set_limb take limb i of an array
// of words that is aligned for limbs.
#if XISE_WIDE_LIMBS
#define LIMB_BITS 64
typedef uint64_t limb;
typedef int64_t signed_limb;
__extension__ typedef unsigned __int128 double_limb;
__extension__ typedef __int128 signed_double_limb;
typedef uint64_t __attribute__((may_alias)) limb_of_words;

static ALWAYS_INLINE limb limb_opaque(limb x) {
  MAKE_OPAQUE(x);
  return x;
}

static INLINED limb limb_add_wide(limb *carry, double_limb product, limb word) {
  double_limb sum = product + word + *carry;
  *carry = (limb)(sum >> LIMB_BITS);
  return (limb)sum;
}

static INLINED limb limb_add(limb *carry, limb a, limb b) {
  return limb_add_wide(carry, a, b);
}

static INLINED limb limb_sub(limb *borrow, limb a, limb b) {
  limb difference = a - b, result = difference - *borrow;
  *borrow = limb_opaque(a < b) + limb_opaque(difference < *borrow);
  return result;
}

static INLINED limb limb_pass_carry(limb *carry, limb a) {
  limb sum = a + *carry;
  *carry = limb_opaque(sum < a);
  return sum;
}

static INLINED limb limb_pass_borrow(limb *borrow, limb a) {
  limb difference = a - *borrow;
  *borrow = limb_opaque(a < *borrow);
  return difference;
}

static INLINED limb limb_multiply_add(limb *carry, limb a, limb b, limb word) {
  return limb_add_wide(carry, (double_limb)a * b, word);
}
#else
#define LIMB_BITS 32
typedef uint32_t limb;
typedef int32_t signed_limb;
typedef uint64_t double_limb;
typedef int64_t signed_double_limb;
typedef uint32_t limb_of_words;

#define limb_opaque opaque
#define limb_add add_carry
#define limb_sub sub_borrow
#define limb_pass_carry pass_carry
#define limb_pass_borrow pass_borrow
#define limb_add_wide add_wide
#define limb_multiply_add multiply_add
#endif

enum { LIMB_WORDS = LIMB_BITS / 32 };

static ALWAYS_INLINE limb limb_at(const uint32_t *words, int i) {
  return ((const limb_of_words *)words)[i];
}

static ALWAYS_INLINE void set_limb(uint32_t *words, int i, limb value) {
  ((limb_of_words *)words)[i] = value;
}

// Returns all ones if `bit` is 1, and zero if it is 0.
static INLINED limb limb_mask(limb bit) { return limb_opaque(0 - bit); }

// A secret choice between two limbs, in the forms that select_limb needs.
typedef struct {
  limb first_mask, takes_second;
} limb_choice;

static INLINED limb_choice choice_of(limb takes_second) {
  return (limb_choice){limb_opaque(takes_second - 1),
                       limb_opaque(takes_second)};
}

static INLINED limb select_limb(limb first, limb second, limb_choice c) {
  return HAS_ACCUMULATOR ? (first & c.first_mask) + second * c.takes_second
                         : second ^ ((first ^ second) & c.first_mask);
}

#endif
