// newlib and what GCC's code calls on ARC agree with the host's C library.
// RUN: gcc -O1 %s -lm -o %t.host && %t.host >%t.expected
// DEFINE: %{check} = %s -lm -o %t.elf && xise-run %t.elf | diff %t.expected -
// RUN: %arc -O2 %{check}
// RUN: %arc_gcc -O0 %{check}
// RUN: %arc_gcc -O2 -mbranch-index %{check}
// RUN: %arc_gcc -Os -mcode-density-frame %{check}
// RUN: %arc_gcc -Os -mmillicode %{check}
// RUN: arc-linux-gnu-objdump -d %t.elf | FileCheck %s
// CHECK-DAG: bl {{.*}}<__st_r13_to_r{{[0-9]+}}>
// CHECK-DAG: b {{.*}}<__ld_r13_to_r{{[0-9]+}}_ret>
//
// GCC multiplies with the accumulator only for HS, so that code is assembled
// for EM.
// RUN: %arc_gcc -O2 -mcpu=hs -mdiv-rem -mmpy-option=plus_macd \
// RUN:   -Wa,-mcpu=em4_dmips,-W %{check}
// RUN: arc-linux-gnu-objdump -d %t.elf | FileCheck %s --check-prefix=WIDE
// WIDE-DAG: {{[[:space:]]mpyd[[:space:]]}}
// WIDE-DAG: {{[[:space:]]mpydu[[:space:]]}}
// WIDE-DAG: {{[[:space:]]macd[[:space:]]}}
// WIDE-DAG: jli_s

#include <math.h>
#include <setjmp.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint32_t next(void) {
  static uint32_t state = 1;
  state = state * 1664525 + 1013904223;
  return state >> 8;
}

static int sign(int x) { return (x > 0) - (x < 0); }

// Most of these are in assembly, with loops, delay slots and many conditions.
static void strings(void) {
  char a[64], b[64];
  for (size_t i = 0; i < sizeof a; i++)
    a[i] = (char)(next() % 4 * 60 + 1);
  char *from = a + next() % 8, *to = b + next() % 8;
  size_t length = next() % 40;
  memset(b, (int)length + 1, sizeof b);
  from[length] = b[63] = 0;
  memcpy(to, from, next() % 40);
  printf("%zu %d %d %d", strlen(from), sign(strcmp(from, to)),
         sign(memcmp(from, to, length)), strchr(from, 121) != NULL);
  printf(" %d ", sign(strncmp(from, to, next() % 40)));
  strncpy(to, from, next() % 40);
  for (size_t i = 0; i < sizeof b; i++)
    printf("%02hhx", (unsigned char)b[i]);
}

// GCC builds these from norm, ffs, fls, swape, ror, abs and the flags.
static void bits(uint32_t x, uint32_t y) {
  int32_t sum, product;
  long long wide = (long long)(int32_t)x * (1 << y % 31);
  printf(" %d %d %d %d %d", x ? __builtin_clz(x) : -1,
         x ? __builtin_ctz(x) : -1, __builtin_ffs((int)x),
         __builtin_clrsb((int)x), __builtin_clrsbll(wide));
  printf(" %x %x %d %d %d", __builtin_bswap32(x), x >> y % 32 | x << -y % 32,
         abs((int)x / 2), __builtin_add_overflow((int)x, (int)y, &sum),
         __builtin_mul_overflow((int)x, (int)y >> 20, &product));
}

// Digits of all zeros or ones bring out the corrections of long division.
static uint64_t operand(void) {
  uint64_t x = 0;
  for (int i = 0; i < 4; i++) {
    const uint16_t digits[] = {0, 1, 0x7fff, 0x8000, 0xffff, (uint16_t)next()};
    x = x << 16 | digits[next() % 6];
  }
  return next() % 2 ? x : x >> next() % 64;
}

static void quotients(void) {
  uint64_t sum = 0;
  for (int i = 0; i < 200; i++) {
    volatile uint64_t x = operand();
    volatile uint64_t y = operand();
    if (y == 0 || y == UINT64_MAX)
      continue;
    sum = (sum * 3 + x / y) * 3 + x % y;
    sum = sum * 3 + (uint64_t)((int64_t)x / (int64_t)y);
    sum = sum * 3 + (uint64_t)((int64_t)x % (int64_t)y);
  }
  printf(" %llx", (unsigned long long)sum);
}

static void products(int32_t x, int32_t y, int32_t z) {
  uint64_t a = (uint32_t)x, b = (uint32_t)y, c = (uint32_t)z;
  printf(" %lld %llu", (long long)x * y + (long long)y * z,
         (unsigned long long)(a * b + b * c));
}

#ifdef __arc__
// Debian's GCC does not write the table's entries.
__asm__(".pushsection .jlitab, \"ax\"\n.balign 4\nb @abort\n"
        ".globl __jli.choose\n__jli.choose: b @choose\n.popsection");
__attribute__((jli_always))
#endif
uint32_t
choose(uint32_t x);

static jmp_buf escape;

__attribute__((noinline)) uint32_t choose(uint32_t x) {
  switch (x % 7) {
  case 0:
    return next() + x;
  case 1:
    return next() ^ x;
  case 2:
    return next() * x;
  case 3:
    return next() / (x | 1);
  case 4:
    return next() << 8;
  case 5:
    return -next();
  default:
    return 0;
  }
}

__attribute__((noinline)) static void leave(int value) {
  longjmp(escape, value);
}

int main(void) {
  for (int i = 0; i < 300; i++) {
    strings();
    quotients();
    uint32_t x = choose(next());
    bits(x, choose(next()));
    products((int32_t)x, (int32_t)(x * 77777), -i * 5000000);
    printf(" %.9g %.6Lf\n", sqrt(x) + sin(i), (long double)i / 8);
  }
  static atomic_int lock = 3;
  printf("%d", atomic_exchange(&lock, 4));
  printf(" %d\n", atomic_load(&lock));
  if (setjmp(escape) != 5)
    leave(5);
  return 0;
}
