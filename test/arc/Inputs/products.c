// Sums of products, and more live values than there are registers.

#include <inttypes.h>
#include <stdio.h>

enum { COUNT = 32 };
static volatile uint32_t seed = 12345;
static uint32_t a[COUNT], b[COUNT];

__attribute__((noinline)) static uint64_t products(int count) {
  uint64_t wide = 0;
  int64_t with_sign = 0;
  uint32_t narrow = 0;
  for (int i = 0; i < count; i++)
    wide += (uint64_t)a[i] * b[i];
  for (int i = 0; i < count; i++)
    with_sign += (int64_t)(int16_t)a[i] * (int32_t)b[i];
  for (int i = 0; i < count; i++)
    narrow += a[i] * a[i];
  return wide ^ (uint64_t)with_sign ^ narrow;
}

#define EIGHT(F, n)                                                            \
  F(n##0) F(n##1) F(n##2) F(n##3) F(n##4) F(n##5) F(n##6) F(n##7)
#define ALL(F) EIGHT(F, 1) EIGHT(F, 2) EIGHT(F, 3) EIGHT(F, 4)
#define LOAD(n) uint32_t v##n = seed + (n);
#define MIX(n) seed = seed * 3 ^ v##n;

#ifdef __arc__
__attribute__((target("xcrf")))
#endif
__attribute__((noinline)) static uint64_t
crowded(void) {
  ALL(LOAD)
  ALL(MIX)
  return (uint64_t)seed * a[1] + (uint64_t)b[2] * a[3];
}

int main(void) {
  for (int i = 0; i < COUNT; i++) {
    a[i] = seed = seed * 1664525 + 1013904223;
    b[i] = seed = seed * 1664525 + 1013904223;
  }
  uint64_t sums = products(COUNT - (int)(seed % 2));
  printf("%" PRIx64 " %" PRIx64 "\n", sums, crowded());
}
