// What random programs seldom have.

// RUN: for core in -march=rv32ec_xmmul -march=rv32imc_xcrf -march=rv64imac \
// RUN:     -mcpu=em9d; do \
// RUN:   for level in -O0 -O2; do \
// RUN:     xise-clang $core $level -std=c23 %s -o %t && xise-run %t || exit 1; \
// RUN:   done; \
// RUN: done

// A shared formula lies in its callers' section.
// RUN: xise-clang -march=rv32imc -O2 -std=c23 -c %s -o %t.o
// RUN: llvm-objdump -t %t.o | FileCheck %s
// CHECK-DAG: .text.boot {{.*}} __xise_wide_formula
// CHECK-DAG: .text {{.*}} __xise_wide_formula

#include <assert.h>
#include <setjmp.h>
#include <stdarg.h>

#define APART __attribute__((noinline))
typedef unsigned _BitInt(256) fe;
typedef unsigned _BitInt(512) wide;
#define P (((fe)1 << 255) - 19)

wide three = 3, five = 5, seen;
volatile int rounds = 3;

jmp_buf place;
APART void jump_if(int jumps) {
  if (jumps)
    longjmp(place, 1);
}

// `kept` seems dead where `other` lives.
APART void keeps_value_for_longjmp(void) {
  wide kept = three * five;
  seen = kept;
  jump_if(0);
  if (setjmp(place)) {
    assert(kept + 1 == 16);
    return;
  }
  wide other = three * three + 100;
  seen = other;
  jump_if(1);
  seen = other + five;
}

// x is bounded only by the true values of its two constants.
APART fe cancels_around_loop(const char *bits, int n) {
  fe x = (fe)three % P, s = (fe)five % P;
  do {
    fe t = bits[n] & 1 ? x + 1 : s + 2;
    s = (wide)s * t % P;
    x = bits[n] & 2 ? t - 1 : s;
    s = (wide)s * x % P;
  } while (--n);
  return (wide)s * s % P;
}

// A value from outside the pass goes straight into Montgomery form.
volatile unsigned _BitInt(128) start = 3;
APART fe squares_volatile(int n) {
  constexpr fe modulus = 0xd3c21bcecceda0ffffffa1b3c5d7e9f1uwb;
  unsigned _BitInt(128) x = start;
  do
    x = (fe)x * x % modulus;
  while (--n);
  return (fe)x * x % modulus;
}

#define TIMES_CUBE(a, b) ((wide)(a) * (b) % P * (b) % P * (b) % P)
__attribute__((section(".text.boot"))) APART fe cubes_at_boot(fe a, fe b) {
  return TIMES_CUBE(a, b);
}
APART fe cubes(fe a, fe b) { return TIMES_CUBE(a, b); }

// On RV64, each of the first two skips a register.
APART fe sums_arguments(int first, ...) {
  va_list rest;
  va_start(rest);
  fe sum = va_arg(rest, _BitInt(128));
  sum += va_arg(rest, int);
  sum += va_arg(rest, _BitInt(65));
  sum += va_arg(rest, fe);
  va_end(rest);
  return sum + first;
}

typedef wide pair __attribute__((vector_size(2 * sizeof(wide))));
APART void multiplies_elements(pair *p) { *p *= *p + 1; }

int main(void) {
  keeps_value_for_longjmp();
  assert(cancels_around_loop("\3\3\3\3", rounds) == 8640 * 8640);
  assert(squares_volatile(rounds) == 43046721);
  assert(cubes_at_boot(P - 1, 3) == P - 27 && cubes(P - 1, 3) == P - 27);
  assert(sums_arguments(1, (_BitInt(128))20, 300, (_BitInt(65))4000, P) ==
         P + 4321);
  pair p = {three << 200, five};
  multiplies_elements(&p);
  assert(p[0] == ((wide)9 << 400) + ((wide)3 << 200) && p[1] == 30);
}
