// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Multiplication of words in constant time, with or without a multiplier.

#ifndef XISE_MULTIPLY_H
#define XISE_MULTIPLY_H

#include "common/backend.h"
#include "common/compiler.h"

// Whether one instruction multiplies and adds to a sum of 64 bits.
#if defined(__ARC_MPY_MACD__) && XISE_USE_MULTIPLIER
#define HAS_ACCUMULATOR 1
#else
#define HAS_ACCUMULATOR 0
#endif

// Returns the low word of product + word + *carry, and sets *carry to the high
// word. Needs product <= (2^32 - 1)^2, so that the sum fits 64 bits.
static INLINED uint32_t add_wide(uint32_t *carry, uint64_t product,
                                 uint32_t word) {
  uint64_t sum = product + word + *carry;
  *carry = (uint32_t)(sum >> 32);
  return (uint32_t)sum;
}

// Returns a * b + c + d, which fits 64 bits, by shifts and masked additions. It
// adds c and d itself, as the compiler might otherwise delay those additions in
// the caller, and spill the products meanwhile.
uint64_t xise_multiply_soft(uint32_t a, uint32_t b, uint32_t c, uint32_t d);

// Returns the low word of a * b + word + *carry, and sets *carry to the high
// word. All four may be any words.
static INLINED uint32_t multiply_add(uint32_t *carry, uint32_t a, uint32_t b,
                                     uint32_t word) {
#if XISE_USE_MULTIPLIER
  return add_wide(carry, (uint64_t)a * b, word);
#else
  uint64_t sum = xise_multiply_soft(a, b, word, *carry);
  *carry = (uint32_t)(sum >> 32);
  return (uint32_t)sum;
#endif
}

// Returns a * b, exactly.
static INLINED int64_t multiply_signed(int32_t a, int32_t b) {
#if XISE_USE_MULTIPLIER
  return (int64_t)a * b;
#else
  uint32_t excess = (opaque((uint32_t)(a >> 31)) & (uint32_t)b) +
                    (opaque((uint32_t)(b >> 31)) & (uint32_t)a);
  return (int64_t)(xise_multiply_soft((uint32_t)a, (uint32_t)b, 0, 0) -
                   ((uint64_t)excess << 32));
#endif
}

// Returns a * b mod 2^32.
static INLINED uint32_t multiply_low(uint32_t a, uint32_t b) {
  uint32_t high = 0;
  return multiply_add(&high, a, b, 0);
}

// 19 * x mod 2^32.
static INLINED uint32_t times_19(uint32_t x) {
#if XISE_USE_MULTIPLIER
  return 19 * x;
#else
  return opaque(x << 4) + opaque(x << 1) + x;
#endif
}

#endif
