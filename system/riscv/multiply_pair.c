// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The product of 64 bits on RV32, in the same time for all operands.
// compiler-rt's would make six calls of __mulsi3.

#include <stdint.h>

uint64_t __muldi3(uint64_t a, uint64_t b) {
#ifdef __riscv_zmmul
  return a * b;
#else
  uint32_t a_low = (uint32_t)a, a_high = (uint32_t)(a >> 32), low = 0, high = 0;
#pragma unroll 4
  for (int bit = 0; bit < 32; bit++, a_low *= 2, a_high *= 2) {
    uint32_t mask = 0 - (a_low >> 31), term = (uint32_t)b & mask;
    high = 2 * high + (low >> 31) + ((uint32_t)(b >> 32) & mask) +
           ((uint32_t)b & (0 - (a_high >> 31)));
    low = 2 * low + term;
    high += low < term;
  }
  return (uint64_t)high << 32 | low;
#endif
}
