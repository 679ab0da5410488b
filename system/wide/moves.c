// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Copying, filling and choosing.

#include "wide.h"

void __xise_wide_copy(chunk *r, const chunk *a, size_t length) {
  for (; length; length--)
    *r++ = *a++;
}

void __xise_wide_fill(word *r, word filling, size_t length) {
  for (; length; length--)
    for (int i = 0; i < CHUNK_WORDS; i++)
      *r++ = filling;
}

// r = takes_a ? a : b, for a takes_a of 0 or 1.
void __xise_wide_select(chunk *r, const chunk *a, const chunk *b, word takes_a,
                        size_t length) {
  for (; length; length--) {
    chunk x = *a++, y = *b++;
    *r++ = takes_a ? x : y;
  }
}
