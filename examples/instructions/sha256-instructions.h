// The six functions of SHA-256, from FIPS 180-4, section 4.1.2, for -include.

#ifndef __ASSEMBLER__

#include <xise/instruction.h>

static inline uint32_t sha_rotr(uint32_t x, int n) {
  return x >> n | x << (32 - n);
}

XISE_INSTRUCTION(8, 1, 1)
uint32_t sha_sum0(uint32_t x) {
  return sha_rotr(x, 2) ^ sha_rotr(x, 13) ^ sha_rotr(x, 22);
}

XISE_INSTRUCTION(9, 1, 1)
uint32_t sha_sum1(uint32_t x) {
  return sha_rotr(x, 6) ^ sha_rotr(x, 11) ^ sha_rotr(x, 25);
}

XISE_INSTRUCTION(10, 1, 1)
uint32_t sha_sigma0(uint32_t x) {
  return sha_rotr(x, 7) ^ sha_rotr(x, 18) ^ x >> 3;
}

XISE_INSTRUCTION(11, 1, 1)
uint32_t sha_sigma1(uint32_t x) {
  return sha_rotr(x, 17) ^ sha_rotr(x, 19) ^ x >> 10;
}

XISE_INSTRUCTION(12, 1, 1)
uint32_t sha_ch(uint32_t x, uint32_t y, uint32_t z) {
  return (x & y) ^ (~x & z);
}

XISE_INSTRUCTION(13, 1, 1)
uint32_t sha_maj(uint32_t x, uint32_t y, uint32_t z) {
  return (x & y) ^ (x & z) ^ (y & z);
}

#endif
