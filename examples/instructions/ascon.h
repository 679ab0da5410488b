#include <xise/instruction.h>

// Ascon's linear layer on half of a row of 64 bits. The row is 0 to 4. As the
// layer only rotates, one instruction serves for either half.
XISE_INSTRUCTION(1, 1, 1)
uint32_t diffuse(uint32_t half, uint32_t other, XISE_IMMEDIATE unsigned row) {
  static const uint8_t by[5][2] = {
      {19, 28}, {61, 39}, {1, 6}, {10, 17}, {7, 41}};
  uint64_t x = (uint64_t)other << 32 | half;
  unsigned m = by[row][0], n = by[row][1];
  return (uint32_t)(x ^ (x >> m | x << (64 - m)) ^ (x >> n | x << (64 - n)));
}
