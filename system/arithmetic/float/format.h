// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// IEEE 754's binary formats. The build compiles each file that includes this
// with FORMAT as 32 and as 64.
//
// Results are rounded to nearest, with ties to even, and raise no flag. An
// operand that is a NaN gives that NaN, made quiet.
//
// A *significand* has its leading bit at LEADING_BIT. A *rest* is a word with
// the bits that follow a significand: TOP_BIT is half of the last place, and
// any bit that does not fit sets a low bit.

#ifndef XISE_ARITHMETIC_FORMAT_H
#define XISE_ARITHMETIC_FORMAT_H

#include "../words.h"

// ROUTINE(add, 3) is __addsf3 or __adddf3.
#if FORMAT == 32
typedef float real;
typedef uint32_t bits;
enum { FRACTION_BITS = 23 };
#define ROUTINE(prefix, suffix) __##prefix##sf##suffix
#else
typedef double real;
typedef uint64_t bits;
enum { FRACTION_BITS = 52 };
#define ROUTINE(prefix, suffix) __##prefix##df##suffix
#endif

enum {
  EXPONENT_BITS = FORMAT - 1 - FRACTION_BITS,
  // The biased exponent of infinities and NaNs.
  MAX_EXPONENT = (1 << EXPONENT_BITS) - 1,
  BIAS = MAX_EXPONENT / 2,
  // Where the exponent starts in the top word.
  EXPONENT_SHIFT = 31 - EXPONENT_BITS,
};

#define SIGN_BIT ((bits)1 << (FORMAT - 1))
#define LEADING_BIT ((bits)1 << FRACTION_BITS)
#define QUIET_BIT (LEADING_BIT >> 1)
#define INFINITE ((bits)MAX_EXPONENT << FRACTION_BITS)

typedef union {
  real value;
  bits encoding;
} pun;

INLINE bits to_bits(real x) { return (pun){.value = x}.encoding; }
INLINE real to_real(bits x) { return (pun){.encoding = x}.value; }

INLINE uint32_t top_word(bits x) { return (uint32_t)(x >> (FORMAT - 32)); }
INLINE bits from_top_word(uint32_t x) { return (bits)x << (FORMAT - 32); }

INLINE void settle(bits *x) {
#if FORMAT == 32
  SETTLE(*x);
#else
  uint32_t high = high_word(*x), low = (uint32_t)*x;
  SETTLE(high);
  SETTLE(low);
  *x = join(high, low);
#endif
}

// In place, so that the path which does not exchange moves nothing.
INLINE void exchange(bits *a, bits *b) {
  *a ^= *b;
  settle(a);
  *b ^= *a;
  settle(b);
  *a ^= *b;
}

// TOP_BIT or 0.
INLINE uint32_t sign_of(bits x) { return top_word(x) & TOP_BIT; }

INLINE int exponent_of(bits x) {
  return (int)(top_word(x) << 1 >> (EXPONENT_SHIFT + 1));
}

// Of a normal number.
INLINE bits significand_of(bits x) {
  return (x & (LEADING_BIT - 1)) | LEADING_BIT;
}

// The same, shifted to the top.
INLINE bits top_significand_of(bits x) { return x << EXPONENT_BITS | SIGN_BIT; }

INLINE bool is_normal(int exponent) {
  return (unsigned)exponent - 1 < MAX_EXPONENT - 1;
}

INLINE bool is_zero(bits x) { return (x & ~SIGN_BIT) == 0; }
INLINE bool is_nan(bits x) { return (x & ~SIGN_BIT) > INFINITE; }

// If *x, which is not zero, is subnormal, gives it the fraction of a normal
// number. Returns the exponent that goes with that.
INLINE int normalize_subnormal(bits *x, int exponent) {
  if (exponent == 0)
    for (*x <<= 1; !(*x & LEADING_BIT); *x <<= 1) {
      // A count of zeros would be longer.
      KEEP_BRANCH();
      exponent--;
    }
  return exponent;
}

// From here on, a *scale* is a biased exponent less 1. The leading bit adds
// that 1 to the encoding.
INLINE bits encode(uint32_t sign, int scale, bits significand) {
  return from_top_word(sign | (uint32_t)scale << EXPONENT_SHIFT) + significand;
}

// A carry out of the fraction gives the next exponent, or infinity.
INLINE real rounded(bits x, uint32_t rest) {
  rest |= (uint32_t)x & 1;
  SETTLE(rest);
  return to_real(x + (rest > TOP_BIT));
}

// The result of an operation that has none: a if that is a NaN, else b if that
// is one, and else the default NaN.
real ROUTINE(xise_invalid_, )(real a, real b);

// result(), for a scale that is not that of a normal number.
real ROUTINE(xise_extreme_, )(bits significand, uint32_t rest, int scale,
                              uint32_t sign);

// The number that is nearest to these parts, for any scale.
INLINE real result(bits significand, uint32_t rest, int scale, uint32_t sign) {
  if (UNLIKELY(!is_normal(scale + 1)))
    return ROUTINE(xise_extreme_, )(significand, rest, scale, sign);
  return rounded(encode(sign, scale, significand), rest);
}

#endif
