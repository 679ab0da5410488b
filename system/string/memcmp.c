// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#define DIRECTION UP
#include "words.h"

// Below this size, operands that are not both aligned are faster by bytes.
enum { SHORT_COMPARISON = 6 * WORD };

// Compares two objects of each operand, and moves on. It returns `differ` of
// the first pair that does. The barrier keeps all four loads ahead of the
// branches, which hides their latency.
#define COMPARE_TWO(type, read_b, differ)                                      \
  do {                                                                         \
    word a0 = AT(const type, a, 0), b0 = AT(const type, b, 0);                 \
    word a1 = AT(const type, a, 1), b1 = AT(const type, b, 1);                 \
    a += 2 * sizeof(type);                                                     \
    b += 2 * sizeof(type);                                                     \
    __asm__ volatile("" : "+r"(a), "+r"(b) : : "memory");                      \
    b0 = read_b(b0);                                                           \
    if (a0 != b0)                                                              \
      return differ(a0, b0);                                                   \
    b1 = read_b(b1);                                                           \
    if (a1 != b1)                                                              \
      return differ(a1, b1);                                                   \
  } while (0)

#define AS_LOADED(x) (x)
#define REALIGNED(x) realign(&reader, x)

INLINE int order_bytes(word x, word y) { return (int)(x - y); }

// The order of the first bytes in which two words differ.
APART int order_words(word x, word y) {
#pragma nounroll
  while ((byte)x == (byte)y)
    x >>= 8, y >>= 8;
  return (byte)x - (byte)y;
}

APART int compare_bytes(const byte *a, const byte *b, size_t size) {
  REPEAT(size / 2) { COMPARE_TWO(byte, AS_LOADED, order_bytes); }
  return size % 2 ? *a - *b : 0;
}

// `a` is aligned, and `b` is not.
APART int compare_shifting(const byte *a, const byte *b, size_t size) {
  struct reader reader = start_reading(&b);
  size_t held = reader.bits / 8;
  REPEAT((size - held) / (2 * WORD)) {
    COMPARE_TWO(word, REALIGNED, order_words);
  }
  return compare_bytes(a, b - held, (size - held) % (2 * WORD) + held);
}

WEAK int memcmp(const void *first, const void *second, size_t size) {
  const byte *a = first, *b = second;
  if (HAS_ODD_BYTES((uintptr_t)a | (uintptr_t)b)) {
    if (size < SHORT_COMPARISON)
      return compare_bytes(a, b, size);
#pragma nounroll
    for (; (uintptr_t)a % WORD; size--) {
      byte x = *a++, y = *b++;
      SETTLE(a);
      SETTLE(b);
      if (x != y)
        return x - y;
    }
    if ((uintptr_t)b % WORD)
      return compare_shifting(a, b, size);
  }

  REPEAT(size / (2 * WORD)) { COMPARE_TWO(word, AS_LOADED, order_words); }
  if (size & WORD) {
    if (AT(const word, a, 0) != AT(const word, b, 0))
      return order_words(AT(const word, a, 0), AT(const word, b, 0));
    a += WORD, b += WORD;
  }
  return HAS_ODD_BYTES(size) ? compare_bytes(a, b, size % WORD) : 0;
}
