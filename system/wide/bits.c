// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Logic, counting and shifts.

#include "wide.h"

#define BITWISE(name, operator)                                                \
  void __xise_wide_##name(chunk *r, const chunk *a, const chunk *b,            \
                          size_t length) {                                     \
    for (; length; length--, r++, a++, b++)                                    \
      *r = *a operator(*b);                                                    \
  }

BITWISE(and, &)
BITWISE(or, |)
BITWISE(xor, ^)

// Returns 0 only if a is 0.
word __xise_wide_any(const word *a, size_t length) {
  word all = 0;
  for (; length; length--)
    for (int i = 0; i < CHUNK_WORDS; i++)
      all |= *a++;
  return all;
}

word __xise_wide_count_ones(const word *a, size_t length) {
  word count = 0;
  for (const word *end = a + length * CHUNK_WORDS; a != end;)
    count += (word)__builtin_popcountl(*a++);
  return count;
}

// r = a >> by, for less than a word. The word `above` follows those of a.
void __xise_wide_shift(word *r, const word *a, word above, word by,
                       size_t words) {
  word low = *a, back = WORD_BITS - 1 - by;
#pragma unroll 4
  for (size_t i = 1; i != words; i++) {
    word high = a[i];
    *r++ = low >> by | high << 1 << back;
    low = high;
  }
  *r = low >> by | above << 1 << back;
}
