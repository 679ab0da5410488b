// Conversions to and from floating point, under the flags that change them.

// RUN: for core in -march=rv32imc '-march=rv64imafdc -mabi=lp64d' -mcpu=em; do \
// RUN:   for flags in -O0 '-O2 -DSATURATES -fno-strict-float-cast-overflow'; do \
// RUN:     xise-clang $core $flags -std=c23 %s -o %t && xise-run %t || exit 1; \
// RUN:   done; \
// RUN: done
// RUN: xise-clang -march=rv32imc -O2 -ffp-model=strict -std=c23 %s -o %t
// RUN: xise-run %t
// RUN: xise-clang -march=rv32imfd -mabi=ilp32d -O2 -frounding-math -DMODES \
// RUN:   -std=c23 %s -o %t && xise-run %t

#include <assert.h>
#include <fenv.h>
#include <float.h>
#include <math.h>

typedef _BitInt(300) number;
typedef unsigned _BitInt(300) natural;
#define APART __attribute__((noinline))
#define POWER(n) ((number)1 << (n))

APART double to_double(number x) { return (double)x; }
APART float to_float(number x) { return (float)x; }
APART long double to_long_double(natural x) { return (long double)x; }
APART number from_double(double x) { return (number)x; }
APART natural natural_from(long double x) { return (natural)x; }

int main(void) {
  // A tie goes to the even neighbour, and the lowest bit can break it.
  assert(to_double(POWER(200) + POWER(147)) == 0x1p200);
  assert(to_double(POWER(200) + POWER(147) + 1) == 0x1.0000000000001p200);
  assert(to_double(-POWER(200) - 3 * POWER(147)) == -0x1.0000000000002p200);
  assert(to_double(0) == 0 && to_double(-POWER(298) * 2) == -0x1p299);
  assert(to_float(POWER(128) - POWER(104)) == FLT_MAX);
  assert(to_float(POWER(128) - 1) == INFINITY &&
         to_float(-POWER(200)) == -INFINITY);
  assert(to_long_double(~(natural)0) == 0x1p300L && to_long_double(5) == 5);
  assert(from_double(-0x1.8p250) == -3 * POWER(249) && from_double(-2.9) == -2);
  assert(from_double(0.99) == 0 && natural_from(0x1p299L) == (natural)1 << 299);
#ifdef SATURATES
  assert(from_double(0x1p299) == (number)(~(natural)0 >> 1) &&
         from_double(NAN) == 0);
  assert(from_double(-INFINITY) == -POWER(298) * 2);
  assert(natural_from(-5) == 0 && natural_from(0x1p300L) == ~(natural)0);
#endif
#ifdef MODES
  fesetround(FE_UPWARD);
  assert(to_double(POWER(200) + 1) == 0x1.0000000000001p200);
  assert(to_double(-POWER(200) - 1) == -0x1p200 &&
         to_float(-POWER(200)) == -FLT_MAX);
  fesetround(FE_DOWNWARD);
  assert(to_double(-POWER(200) - 1) == -0x1.0000000000001p200);
  fesetround(FE_TOWARDZERO);
  assert(to_double(POWER(200) - 1) == 0x1.fffffffffffffp199);
  assert(to_float(POWER(200)) == FLT_MAX);
#endif
}
