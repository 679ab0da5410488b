#include <xise/instruction.h>

typedef union {
  xise_crf_t half[2];
  unsigned _BitInt(256) whole;
} number;

XISE_STATE number latch;

XISE_INSTRUCTION(2, 1, 1)
void fe_set(xise_crf_t low, xise_crf_t high) { latch = (number){{low, high}}; }

// Multiplies the latch by any number of 256 bits, modulo 2^255 - 19. Returns
// the low half of the product, which is fully reduced.
XISE_INSTRUCTION(3, 16, 16)
xise_crf_t fe_mul(xise_crf_t low, xise_crf_t high) {
  const unsigned _BitInt(512) one = 1, prime = (one << 255) - 19;
  latch.whole = one * latch.whole * (number){{low, high}}.whole % prime;
  return latch.half[0];
}

XISE_INSTRUCTION(4, 1, 1)
xise_crf_t fe_high(void) { return latch.half[1]; }
