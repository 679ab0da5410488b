// floor and ceil agree with the host's, around every carry in the fraction.
// RUN: gcc -O1 -fno-builtin %s -lm -o %t.host && %t.host >%t.expected
// DEFINE: %{check} = -O1 -fno-builtin %s -lm -o %t.elf \
// DEFINE:   && xise-run %t.elf | diff %t.expected -
// RUN: xise-clang -march=rv32ec %{check}
// RUN: xise-clang -march=rv32imafdc %{check}
// RUN: xise-clang -march=rv64imac %{check}
// RUN: %arc %{check}

#include <math.h>
#include <stdint.h>
#include <stdio.h>

typedef union {
  uint64_t bits;
  double value;
} number;

static uint64_t mix(uint64_t sum, double value) {
  sum = (sum ^ (number){.value = value}.bits) * 0x100000001b3;
  return sum ^ sum >> 32;
}

static void check(uint64_t exponent) {
  uint64_t sum = 0;
  // The fractions have one run of ones, or none.
  for (int high = 0; high <= 52; high++)
    for (int low = 0; low <= high; low += 1 + low / 4)
      for (uint64_t sign = 0; sign < 2; sign++) {
        uint64_t ones = (UINT64_C(1) << high) - (UINT64_C(1) << low);
        double x = (number){sign << 63 | exponent << 52 | ones}.value;
        sum = mix(mix(sum, floor(x)), ceil(x));
      }
  printf("%d: %08lx\n", (int)exponent, (unsigned long)(uint32_t)sum);
}

int main(void) {
  check(0);
  for (uint64_t exponent = 1020; exponent < 1080; exponent++)
    check(exponent);
  check(2046);
  printf("%d %d\n", floor(-HUGE_VAL) == -HUGE_VAL, isnan(ceil(nan(""))) != 0);
  return 0;
}
