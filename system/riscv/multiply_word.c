// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The product of two words, in the same time for all of them. compiler-rt's
// stops at the highest bit.

typedef unsigned long word;
enum { WORD_BITS = 8 * sizeof(word) };

#if __riscv_xlen == 64
word __muldi3(word a, word b) {
#else
word __mulsi3(word a, word b) {
#endif
#ifdef __riscv_zmmul
  return a * b;
#else
  word product = 0;
#pragma unroll 8
  for (int bit = 0; bit < WORD_BITS; bit++, a *= 2)
    product = 2 * product + (b & (0 - (a >> (WORD_BITS - 1))));
  return product;
#endif
}
