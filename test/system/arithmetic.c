// The arithmetic that the libraries do on the target agrees with the host's.
// RUN: gcc -O1 -ffp-contract=off %s -o %t.host && %t.host >%t.expected
// DEFINE: %{check} = -ffp-contract=off %s -o %t.elf \
// DEFINE:   && xise-run %t.elf | diff %t.expected -
// RUN: xise-clang -march=rv32ec -Oz -msave-restore %{check}
// RUN: xise-clang -march=rv32imc -O2 %{check}
// RUN: xise-clang -march=rv64i -O2 -msave-restore %{check}
// RUN: xise-clang -march=rv64imac -O2 %{check}
//
// ARC has no type of 128 bits.
// RUN: gcc -O1 -ffp-contract=off -DNO_QUAD %s -o %t.host && %t.host >%t.expected
// RUN: %arc -O2 -DNO_QUAD %{check}
// RUN: %arc_gcc -O2 -DNO_QUAD %{check}
// RUN: %arc_gcc -Os -DNO_QUAD -mcode-density-frame -mbranch-index -msdata %{check}

#include <stdint.h>
#include <stdio.h>

// The IEEE format of 128 bits.
#ifdef NO_QUAD
typedef double quad;
#elif defined(__riscv)
typedef long double quad;
#else
typedef __float128 quad;
#endif

static uint64_t next(void) {
  static uint64_t state = 1;
  state = state * 6364136223846793005U + 1442695040888963407U;
  return (state ^ state >> 29) >> (state >> 58 & 31) | 1;
}

static void show(uint64_t x) { printf(" %llx", (unsigned long long)x); }

static void show_real(double x) {
  union {
    double real;
    uint64_t bits;
  } pun = {x};
  show(pun.bits);
}

int main(void) {
  for (int i = 0; i < 100; i++) {
    uint64_t a = next(), b = next();
    show(a * b);
    show(a / b + a % b);
    show((uint64_t)((int64_t)a / (int64_t)b));
    show((uint32_t)a * (uint32_t)b / (uint32_t)(b >> 7 | 1));
    show(a << (b & 63) ^ a >> (b & 63));
    show((uint64_t)__builtin_clzll(a) + (uint64_t)__builtin_popcountll(b));
    show_real((double)a / (double)(int64_t)b + 0.1);
    show_real((float)a * 0.3F - (float)b);
    show_real((double)(((quad)a + 0.25) / (quad)b * 3 - 1));
    show((uint64_t)((double)a * 0.3));
    printf("\n");
  }
  return 0;
}
