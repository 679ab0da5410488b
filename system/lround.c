// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces both C libraries' lround and llround. Those shift the low word
// within 32 bits, and so lose bits of a result from 2^53 on.

#include <math.h>

__attribute__((weak)) long lround(double x) { return (long)round(x); }

__attribute__((weak)) long long llround(double x) {
  return (long long)round(x);
}
