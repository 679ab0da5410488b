// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces picolibc's floor and ceil. Those test the carry out of the low word
// with a signed comparison, and so give -202096192 for floor(-202096063.5).

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define SIGN (UINT64_C(1) << 63)
#define FRACTION ((UINT64_C(1) << 52) - 1)
#define BIAS 1023

static double round_towards_infinity(double x, bool negative_infinity) {
  union {
    double value;
    uint64_t bits;
  } number = {x};
  int exponent = (int)((number.bits & ~SIGN) >> 52) - BIAS;
  bool grows = ((number.bits & SIGN) != 0) == negative_infinity;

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
  return round_towards_infinity(x, true);
}

__attribute__((weak)) double ceil(double x) {
  return round_towards_infinity(x, false);
}
