// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces picolibc's floor, ceil, trunc and truncf. The first two test the
// carry out of the low word with a signed comparison, and so give -202096192
// for floor(-202096063.5). The others shift a mask too far from 2^32 on.

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define SIGN (UINT64_C(1) << 63)
#define FRACTION ((UINT64_C(1) << 52) - 1)
#define BIAS 1023

enum direction { DOWN, UP, TO_ZERO };

static double round_to_integer(double x, enum direction direction) {
  union {
    double value;
    uint64_t bits;
  } number = {x};
  int exponent = (int)((number.bits & ~SIGN) >> 52) - BIAS;
  bool grows = direction == (number.bits & SIGN ? DOWN : UP);

  // The sum makes a signalling NaN quiet.
  if (exponent > BIAS)
    return x + x;
  if (exponent >= 52 || (number.bits & ~SIGN) == 0)
    return x;
  if (exponent < 0) {
    number.bits = (number.bits & SIGN) | (grows ? (uint64_t)BIAS << 52 : 0);
  } else {
    // A carry out of the fraction rightly raises the exponent.
    uint64_t below_one = FRACTION >> exponent;
    number.bits = (number.bits + (grows ? below_one : 0)) & ~below_one;
  }
  return number.value;
}

__attribute__((weak)) double floor(double x) {
  return round_to_integer(x, DOWN);
}

__attribute__((weak)) double ceil(double x) { return round_to_integer(x, UP); }

__attribute__((weak)) double trunc(double x) {
  return round_to_integer(x, TO_ZERO);
}

__attribute__((weak)) float truncf(float x) {
  union {
    float value;
    uint32_t bits;
  } number = {x};
  int exponent = (int)(number.bits >> 23 & 255) - 127;
  if (exponent >= 23)
    return exponent > 127 ? x + x : x;
  number.bits &=
      exponent < 0 ? UINT32_C(1) << 31 : ~(UINT32_C(0x7fffff) >> exponent);
  return number.value;
}
