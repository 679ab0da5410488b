// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Unsigned integers of 256 bits, of which field elements and scalars are made.
// Every function takes constant time and accepts any value below 2^256. A
// result may be the same object as an operand.

#ifndef XISE_U256_H
#define XISE_U256_H

#include "common/limb.h"

enum { U256_WORDS = 8, TOP_WORD = U256_WORDS - 1 };
enum { U256_LIMBS = 256 / LIMB_BITS, TOP_LIMB = U256_LIMBS - 1 };

// The least significant word is first. mmul needs operands that are aligned to
// the size of a register, and the CRF loads a cycle faster from a multiple of
// 16.
typedef struct {
  _Alignas(XISE_BACKEND == XISE_CRF
               ? 16
               : sizeof(uintptr_t)) uint32_t word[U256_WORDS];
} u256;

static ALWAYS_INLINE limb limb_of(const u256 *a, int i) {
  return limb_at(a->word, i);
}

static ALWAYS_INLINE void put_limb(u256 *r, int i, limb value) {
  set_limb(r->word, i, value);
}

// Makes the compiler read operands from memory again. Reading a word from an XY
// bank is free, whereas keeping it for later costs a load or a spill.
static ALWAYS_INLINE void forget_words(void) {
#if USES_BANKS
  __asm__ volatile("" : : : "memory");
#endif
}

// Whether the time and the addresses may depend on a number.
typedef enum { SECRET, PUBLIC } secrecy;

// Whether squaring has its own code, which is faster than a multiplication.
#define SQUARES_FASTER                                                         \
  (!XISE_SMALL && (XISE_BACKEND == XISE_CRF ||                                 \
                   (XISE_BACKEND == XISE_PORTABLE && XISE_USE_MULTIPLIER)))

// To and from 32 little-endian or big-endian bytes, which must not overlap the
// number.
void xise_u256_from_little(u256 *r, const uint8_t bytes[static 32]);
void xise_u256_to_little(uint8_t bytes[static 32], const u256 *a);
void xise_u256_from_big(u256 *r, const uint8_t bytes[static 32]);
void xise_u256_to_big(uint8_t bytes[static 32], const u256 *a);

// These return 1 if a = 0 or if a < b, respectively, and else 0.
uint32_t xise_u256_is_zero(const u256 *a);
uint32_t xise_u256_is_below(const u256 *a, const u256 *b);

// r = (a - b) mod 2^256. Returns the borrow: 1 if a < b, and else 0.
uint32_t xise_u256_sub(u256 *r, const u256 *a, const u256 *b);

// r = b if `take_b` is 1, and a if it is 0. u256_select is the same, inlined.
void xise_u256_select(u256 *r, const u256 *a, const u256 *b, uint32_t take_b);

#if XISE_BACKEND == XISE_CRF
#include "arith-u256/crf.h"
#else
static INLINED void u256_select(u256 *r, const u256 *a, const u256 *b,
                                uint32_t take_b) {
  limb_choice which = choice_of(take_b);
  UNROLLED
  for (int i = 0; i < U256_LIMBS; i++)
    put_limb(r, i, select_limb(limb_of(a, i), limb_of(b, i), which));
}

// Exchanges a and b if `swaps` is 1, and leaves them if it is 0.
static INLINED void u256_swap_if(u256 *restrict a, u256 *restrict b,
                                 uint32_t swaps) {
  limb mask = limb_mask(swaps);
  UNROLLED
  for (int i = 0; i < U256_LIMBS; i++) {
    limb x = limb_of(a, i), y = limb_of(b, i), change = (x ^ y) & mask;
    put_limb(a, i, x ^ change);
    put_limb(b, i, y ^ change);
  }
}

static inline void u256_copy(u256 *r, const u256 *a) { *r = *a; }
#endif

#endif
