// Uses the instruction that the first argument names, as often as the second
// says.

#include "field.h"
#include "gfmul.h"
#include "sha256-instructions.h"
#include <stdlib.h>
#include <string.h>

XISE_INSTRUCTION(20, 1, 1)
uint32_t substitute(uint32_t x) {
  static const uint8_t box[256] = {99, 124, 119, 123};
  uint32_t result = 0;
  for (int at = 0; at < 32; at += 8)
    result |= (uint32_t)box[x >> at & 255] << at;
  return result;
}

XISE_INSTRUCTION(21, 1, 1)
uint32_t add_to(volatile uint32_t *sum, uint32_t x) { return *sum += x; }

static volatile uint32_t word = 1;
static volatile xise_crf_t wide;

int main(int argc, char **argv) {
  if (argc != 3)
    return 1;
  uint32_t x = word, uses = strtoul(argv[2], NULL, 10);
  if (!strcmp(argv[1], "sum"))
    while (uses--)
      x = sha_sum0(x);
  else if (!strcmp(argv[1], "bytes"))
    while (uses--)
      x = gfmul(x, uses);
  else if (!strcmp(argv[1], "table"))
    while (uses--)
      x = substitute(x + uses);
  else if (!strcmp(argv[1], "memory"))
    while (uses--)
      x = add_to(&word, x);
  else {
    number factor;
    memset(&factor, 0x5a + (int)x, sizeof factor);
    fe_set(factor.half[0], factor.half[1]);
    while (uses--)
      factor.half[0] = fe_mul(factor.half[0], factor.half[1]);
    wide = factor.half[0];
  }
  word = x;
  return 0;
}
