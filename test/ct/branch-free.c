// Each function has a way in which LLVM makes a branch or an address of a
// secret. None leaks under the rule, and most do without it.

// RUN: for core in -march=rv32ec -march=rv32imc_xcrf_xmalu -march=rv64i \
// RUN:     -march=rv64imac -mcpu=em -mcpu=em9d+xcrf; do \
// RUN:   for level in -O0 -O2 -O3 -Os -Oz '-O3 -flto'; do \
// RUN:     xise-clang $core $level -std=c23 -g %s -o %t && \
// RUN:     xise-run --check-ct %t || exit 1; \
// RUN:   done; \
// RUN: done

// RUN: xise-clang -march=rv32ec_xcrf_xmalu -O3 -std=c23 -g %s -o %t \
// RUN:   -mno-branch-free
// RUN: %run --check-ct %t | FileCheck %s --check-prefix=STOCK
// RUN: %arc -Os -std=c23 -g %s -o %t -mno-branch-free
// RUN: %run --check-ct %t | FileCheck %s --check-prefix=ARC

// RUN: xise-clang -march=rv32imc -mtune=sifive-7-series -O2 -std=c23 %s -o %t
// RUN: xise-run --check-ct %t

// The last flag counts.
// RUN: xise-clang -march=rv32ec -O3 -std=c23 %s -o %t -mno-branch-free \
// RUN:   -mbranch-free && xise-run --check-ct %t

#include <stdint.h>
#include <xise/intrin.h>
#include <xise/sim.h>

#define APART __attribute__((noinline))
typedef unsigned _BitInt(256) u256;

uint32_t secret[2] = {0x12345, 0x6789abcd}, one[40], other[40];
volatile uint64_t sink = 5;
volatile int length = 40;

APART uint32_t product(uint32_t a, uint32_t b) { return a * b; }
APART uint64_t long_product(uint64_t a, uint64_t b) { return a * b; }

// STOCK-DAG: secret branch at {{.*}} in pick
APART uint32_t pick(uint32_t c, uint32_t a, uint32_t b) {
  uint32_t mask = -(uint32_t)(c == 7);
  return (a & mask) | (b & ~mask);
}

// STOCK-DAG: secret branch at {{.*}} in pick_load
APART uint32_t pick_load(uint32_t c, const uint32_t *a, const uint32_t *b) {
  uint32_t mask = -(uint32_t)(c == 7);
  return (*a & mask) | (*b & ~mask);
}

// STOCK-DAG: secret branch at {{.*}} in smaller
APART int smaller(int a, int b) { return b ^ ((a ^ b) & -(a < b)); }

// STOCK-DAG: secret branch at {{.*}} in below
APART uint32_t below(uint64_t a, uint64_t b) { return a < b; }

// STOCK-DAG: secret branch at {{.*}} in shift
APART uint64_t shift(uint64_t a, int n) {
  return a << n ^ a >> n ^ (uint64_t)((int64_t)a >> n);
}

// Unswitching.
// STOCK-DAG: secret branch at {{.*}} in blend
APART void blend(uint32_t *a, const uint32_t *b, int n, uint32_t key) {
  uint32_t on = key & 1;
  for (int i = 0; i < n; i++)
    a[i] = (a[i] & -(on ^ 1)) | (b[i] & -on);
}

// Jump threading, for a mask that is a constant on one path.
APART uint32_t pick_later(int checks, uint32_t key, uint32_t a, uint32_t b) {
  if (checks)
    sink = 1;
  else
    key = 7, length = 40;
  uint32_t mask = -(uint32_t)(key == 7);
  return (a & mask) | (b & ~mask);
}

// The source's own choice must not carry the other with it.
APART uint32_t pick_within(int enabled, uint32_t key, uint32_t a, uint32_t b) {
  uint32_t mask = -(uint32_t)(key == 7), picked = (a & mask) | (b & ~mask);
  return enabled ? picked : b;
}

// Strength reduction would end the loop by the secret counter.
// STOCK-DAG: secret branch at {{.*}} in count_from
APART void use(int x) { sink = (uint64_t)x; }
APART void count_from(int start, int n) {
  for (int i = 0; i < n; i++)
    use(start++);
}

// STOCK-DAG: secret address at {{.*}} in zeros
APART int zeros(uint32_t a, uint64_t b) {
  return __builtin_ctzg(a, 32) + __builtin_clzg(b, 64) + __builtin_ctzg(b, 64);
}

// ARC-DAG: secret division at {{.*}} in digits
APART uint64_t digits(uint32_t a, int32_t b, uint64_t c) {
  return a / 10 + (uint64_t)(b % -7) + c % 1000003 + (uint64_t)((int64_t)c / 9);
}

// Two constant divisors must not become one variable.
APART uint32_t by_parameter(int set, uint32_t a) {
  return set ? a % 3329 : a % 7681;
}
APART uint32_t by_mask(uint32_t key, uint32_t a) {
  uint32_t mask = -(uint32_t)(key == 7);
  return (a % 3329 & mask) | (a % 7681 & ~mask);
}

// ARC-DAG: secret branch at {{.*}} in __mulodi4
APART bool overflows(int64_t a, int64_t b) {
  _BitInt(128) longer = a;
  return __builtin_mul_overflow(a, b, &a) |
         __builtin_mul_overflow(longer << 9, longer, &longer);
}

APART int magnitude(int a) { return (a ^ a >> 31) - (a >> 31); }

// STOCK-DAG: secret {{.*}} in choose_wide
struct point {
  u256 x, y;
} point;
APART u256 choose_wide(bool bit, u256 a, const struct point *p) {
  u256 b = bit ? p->x : p->y;
  return a >= b ? a - b : bit ? a : 0;
}

const struct point *current = &point;
APART u256 choose_member(bool bit, struct point copy) {
  return (bit ? copy.x : copy.y) + (bit ? current->y : current->x);
}

// STOCK-DAG: secret {{.*}} in choose_crf
xise_crf_t crf[2];
APART void choose_crf(bool bit) { crf[0] = bit ? crf[1] : crf[0]; }

// STOCK-DAG: secret {{.*}} in choose_malu
xise_malu_t malu[2];
APART void choose_malu(bool bit) { malu[0] = bit ? malu[1] : malu[0]; }

int main(void) {
  xise_ct_secret(secret, sizeof secret);
  uint32_t a = secret[0], b = secret[1];
  uint64_t both = (uint64_t)a << 32 | b;
  sink = product(a, b) + long_product(both, both + 1);
  sink =
      pick(a, b, length) + pick_load(a, one + length / 2, other + length / 4);
  sink = smaller((int)a, length) + below(both, length);
  sink = shift(both, (int)(a & 63));
  blend(one, other, length, a);
  sink = pick_later(length, a, b, length) + pick_within(length, a, b, length);
  count_from((int)a, length);
  sink = zeros(a, both) + digits(a, (int32_t)b, both);
  point.x = both, point.y = length;
  sink = (uint64_t)choose_wide(a & 1, (u256)both << 100, &point);
  sink = (uint64_t)choose_member(a & 1, point);
  sink = by_parameter(length, a) + by_mask(a, b) + magnitude((int)b);
  sink = overflows((int64_t)both, length);
  choose_crf(a & 1);
  choose_malu(a & 1);
}
