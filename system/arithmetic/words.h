// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What division and floating point share: operations on words of 32 bits. The
// time of all the code in this folder depends on its operands.

#ifndef XISE_ARITHMETIC_WORDS_H
#define XISE_ARITHMETIC_WORDS_H

#include <stdbool.h>
#include <stdint.h>

// Each library for a core with a multiplier may use its divider too.
#ifndef HAS_MULTIPLIER
#if defined(__riscv) && !defined(__riscv_mul)
#define HAS_MULTIPLIER 0
#else
#define HAS_MULTIPLIER 1
#endif
#endif

#define INLINE static inline __attribute__((always_inline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

#define TOP_BIT 0x80000000U

// Keeps the enclosing `if` a branch. Where that skips an instruction or two, it
// is faster than the masks that the optimiser would compute.
#define KEEP_BRANCH() __asm__ volatile("")

// Has a word computed here. The optimiser would otherwise fold its constant
// part into what follows, and so need a longer constant or an `else`.
#define SETTLE(word) __asm__ volatile("" : "+r"(word))

INLINE uint32_t high_word(uint64_t x) { return (uint32_t)(x >> 32); }

INLINE uint64_t join(uint32_t high, uint32_t low) {
  return (uint64_t)high << 32 | low;
}

INLINE uint32_t high_product(uint32_t a, uint32_t b) {
  return high_word((uint64_t)a * b);
}

// The bits that x << shift loses, for a shift below 32.
INLINE uint32_t lost_left(uint32_t x, int shift) {
  return x >> 1 >> (~shift & 31);
}

// The bits that x >> shift loses, at the top of a word, for a shift below 32.
INLINE uint32_t lost_right(uint32_t x, int shift) {
  return x << 1 << (~shift & 31);
}

// Shifts *x, which is not 0, left until its top bit is set. Returns the count.
INLINE int normalize_word(uint32_t *x) {
#ifdef __riscv
  int shift = 0;
  SETTLE(shift);
#pragma unroll
  for (int step = 16; step > 1; step /= 2)
    if (*x >> (32 - step) == 0) {
      KEEP_BRANCH();
      *x <<= step;
      shift += step;
    }
  int last = (int)(~*x >> 31);
  *x <<= last;
  return shift + last;
#else
  int shift = __builtin_clz(*x);
  *x <<= shift;
  return shift;
#endif
}

// The same for two words.
INLINE int normalize_pair(uint64_t *x) {
  uint32_t high = high_word(*x), low = (uint32_t)*x;
  int words = 0;
  SETTLE(words);
  if (high == 0) {
    KEEP_BRANCH();
    high = low;
    low = 0;
    words = 32;
  }
  int shift = normalize_word(&high);
  *x = join(high | lost_left(low, shift), low << (shift & 31));
  return words + shift;
}

#define normalize(x)                                                           \
  _Generic((x), uint32_t *: normalize_word, uint64_t *: normalize_pair)(x)

// For d >= 2^31, returns r with (1 - 2^-27) * 2^63 / d < r <= 2^63 / (d + 1).
// So it is also low enough for a longer divisor that starts with d.
//
// With D = d / 2^32, the line 3/2 + sqrt(2) - 2D gives 3.5 bits of 1 / D, and
// each of Newton's steps doubles them. That takes half the time of one
// division by the core.
INLINE uint32_t reciprocal(uint32_t d) {
  uint32_t r = 0x7504f333 - d;
  for (int step = 0; step < 3; step++)
    r = high_product(r, 0 - high_product(r, d)) << 1;
  return r - 4;
}

#endif
