#include <xise/instruction.h>

// Four products in the byte field of AES, one in each byte of the word.
XISE_INSTRUCTION(0, 1, 2)
uint32_t gfmul(uint32_t a, uint32_t b) {
  uint32_t product = 0;
  for (int bit = 0; bit < 8; bit++, b >>= 1) {
    uint32_t taken = b & 0x01010101, carry = a >> 7 & 0x01010101;
    product ^= a & ((taken << 8) - taken);
    a = (a << 1 & 0xfefefefe) ^ carry ^ carry << 1 ^ carry << 3 ^ carry << 4;
  }
  return product;
}
