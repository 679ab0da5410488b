#include <xise/intrin.h>

extern _Alignas(8) const uint32_t modulus[2];

uint32_t square(uint32_t x) {
  _Alignas(8) uint32_t number[2] = {x, 0};
  __builtin_mmul(number, number, number, modulus, 2);
  return number[0];
}
