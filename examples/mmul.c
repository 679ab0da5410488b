// Cubes a number modulo 2^127 - 1 with __builtin_mmul.
//
//   xise-clang -march=rv32ec_xmmul -O2 mmul.c -o mmul.elf
//   xise-run mmul.elf

#include <inttypes.h>
#include <stdio.h>
#include <xise/sim.h>

enum { WORDS = 4 };

// Least significant word first, and aligned to the size of a register.
typedef struct {
  _Alignas(long) uint32_t word[WORDS];
} number;

// mmul computes a * b / R mod n, where R is 2^128 for four words.
static const number n = {{0xffffffff, 0xffffffff, 0xffffffff, 0x7fffffff}};
static const number r_squared = {{4}}; // R * R mod n

void cube(number *result, const number *x) {
  number t;
  __builtin_mmul(&t, x, &r_squared, &n, WORDS); // x * R
  __builtin_mmul(&t, &t, &t, &n, WORDS);        // x^2 * R
  __builtin_mmul(result, x, &t, &n, WORDS);     // x^3
}

static void print(const char *name, const number *x) {
  printf("%s = 0x", name);
  for (int i = WORDS - 1; i >= 0; i--)
    printf("%08" PRIx32, x->word[i]);
  printf("\n");
}

int main(void) {
  number x = {{0x89abcdef, 0x01234567, 0xdeadbeef, 0x0badcafe}}, y;

  uint64_t start = xise_cycles();
  cube(&y, &x);
  uint64_t cycles = xise_cycles() - start;

  print("x  ", &x);
  print("x^3", &y);
  printf("in %" PRIu64 " cycles\n", cycles);
  return 0;
}
