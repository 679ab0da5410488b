// In C++, a ?: between wide references or members is no branch either.

// RUN: for core in -march=rv32imc_xcrf -mcpu=em; do for level in -O0 -O2; do \
// RUN:   xise-clang++ $core $level -fno-exceptions %s -o %t && \
// RUN:   xise-run --check-ct %t || exit 1; \
// RUN: done; done

#include <xise/sim.h>

using u256 = unsigned _BitInt(256);

struct Point {
  u256 x, y;
  __attribute__((noinline)) void take_if(bool bit, u256 z) { x = bit ? z : x; }
} point{1, 2};

__attribute__((noinline)) u256 pick(bool bit, const u256 &a, const Point &p) {
  return bit ? a : p.y;
}

bool secret = true;
u256 five = 5;

int main() {
  xise_ct_secret(&secret, sizeof secret);
  point.take_if(secret, pick(secret, five, point));
  xise_ct_public(&point, sizeof point);
  return point.x != 5;
}
