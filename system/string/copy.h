// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A copy in the DIRECTION that the including file defines. It writes no byte
// before it has read all those up to that byte's source, so the operands may
// overlap if `to` is behind `from`.
//
// Each function returns `result`, so that it can end with a jump to the next.
// Only the long misaligned copy then needs a frame, and only on RV32E. libxise
// allows for four registers there when it wipes the stack.

#ifndef XISE_STRING_COPY_H
#define XISE_STRING_COPY_H

#include "words.h"

// Below this size, operands that are not both aligned are faster by bytes.
// The blocks are what one iteration copies. ARC's loops have no overhead.
#ifdef __arc__
enum { SHORT_COPY = 64, BYTE_BLOCK = 2, WORD_BLOCK = 2 };
#else
enum { SHORT_COPY = 32, BYTE_BLOCK = 4, WORD_BLOCK = 8 };
#endif

// Copies `count` objects, a constant, and moves on. Loading two at a time hides
// the latency of a load.
#define COPY(type, count)                                                      \
  do {                                                                         \
    _Pragma("unroll") for (int i = 1; i < (count); i += 2) {                   \
      type first = AT(const type, from, i - 1);                                \
      type second = AT(const type, from, i);                                   \
      AT(type, to, i - 1) = first;                                             \
      AT(type, to, i) = second;                                                \
    }                                                                          \
    if ((count) == 1)                                                          \
      AT(type, to, 0) = AT(const type, from, 0);                               \
    to += DIRECTION * (count) * (int)sizeof(type);                             \
    from += DIRECTION * (count) * (int)sizeof(type);                           \
  } while (0)

// Copies the whole objects in `size` bytes: `block` in each iteration,
// and then the rest by powers of two.
#define COPY_ALL(type, block)                                                  \
  do {                                                                         \
    REPEAT(size / ((block) * sizeof(type))) { COPY(type, block); }             \
    if ((block) > 4 && size & 4 * sizeof(type))                                \
      COPY(type, 4);                                                           \
    if ((block) > 2 && size & 2 * sizeof(type))                                \
      COPY(type, 2);                                                           \
    if (size & sizeof(type))                                                   \
      COPY(type, 1);                                                           \
  } while (0)

APART void *copy_bytes(void *result, const byte *from, size_t size, byte *to) {
  COPY_ALL(byte, BYTE_BLOCK);
  // A caller that knew the result would keep it, and make a call.
  SETTLE(result);
  return result;
}

// `to` is aligned, and `from` is not.
APART void *copy_shifting(void *result, const byte *from, size_t size,
                          byte *to) {
  struct reader reader = start_reading(&from);
  size_t held = reader.bits / 8;
  REPEAT((size - held) / (4 * WORD)) {
#pragma unroll
    for (int i = 0; i < 4; i += 2) {
      word first = realign(&reader, AT(const word, from, i));
#ifdef __riscv_32e
      // This saves a register, and a load has no latency to hide.
      AT(word, to, i) = first;
      word second = AT(const word, from, i + 1);
#else
      word second = AT(const word, from, i + 1);
      AT(word, to, i) = first;
#endif
      AT(word, to, i + 1) = realign(&reader, second);
    }
    to += DIRECTION * 4 * WORD;
    from += DIRECTION * 4 * WORD;
  }
  return copy_bytes(result, from - DIRECTION * (int)held,
                    (size - held) % (4 * WORD) + held, to);
}

INLINE void *copy(void *result, const byte *from, size_t size, byte *to) {
  if (HAS_ODD_BYTES((uintptr_t)to | (uintptr_t)from)) {
    if (size < SHORT_COPY)
      return copy_bytes(result, from, size, to);
#pragma nounroll
    for (; (uintptr_t)to % WORD; size--) {
      COPY(byte, 1);
      SETTLE(to);
      SETTLE(from);
    }
    if ((uintptr_t)from % WORD)
      return copy_shifting(result, from, size, to);
  }

  COPY_ALL(word, WORD_BLOCK);
  return HAS_ODD_BYTES(size) ? copy_bytes(result, from, size % WORD, to)
                             : result;
}

// Our memcpy, even if the program has its own.
void *__xise_copy_up(void *to, const void *from, size_t size);

#endif
