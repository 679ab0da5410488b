// Inverts four bytes at once in the field of AES, as its S-box does.
//
//   xise-clang -march=rv32imc_xuser -O2 gfmul.c -o gfmul.elf
//   xise-run gfmul.elf

#include "gfmul.h"
#include <inttypes.h>
#include <stdio.h>
#include <xise/sim.h>

// Each byte to the power 254.
__attribute__((noinline)) uint32_t invert(uint32_t x) {
  uint32_t square = gfmul(x, x), inverse = square;
  for (int i = 0; i < 6; i++) {
    square = gfmul(square, square);
    inverse = gfmul(inverse, square);
  }
  return inverse;
}

int main(void) {
  uint32_t x = 0x53020100;
  xise_ct_secret(&x, sizeof x);
  uint64_t start = xise_cycles();
  x = invert(x);
  uint64_t cycles = xise_cycles() - start;
  xise_ct_public(&x, sizeof x);

  printf("inverses: %08" PRIx32 "\ncycles: %" PRIu64 "\n", x, cycles);
  return 0;
}
