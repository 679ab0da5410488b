// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the routines share that handle memory by words. They make only aligned
// accesses, and none to a byte outside their operands, which may be a secret.

#ifndef XISE_STRING_WORDS_H
#define XISE_STRING_WORDS_H

#include <stddef.h>
#include <stdint.h>

#include "bytes.h"

// The including file defines DIRECTION as one of these. Going DOWN, a pointer
// is just past the next byte.
enum { UP = 1, DOWN = -1 };

#define APART static __attribute__((noinline))

#define REPEAT(count)                                                          \
  _Pragma("nounroll") for (size_t left = (count); left; left--)

typedef unsigned long __attribute__((may_alias)) word;
enum { WORD = sizeof(word), WORD_BITS = 8 * WORD };

// The object of this type that comes after `index` others.
#define AT(type, pointer, index)                                               \
  (((type *)(pointer))[DIRECTION > 0 ? (index) : -1 - (index)])

// Most operands are whole, aligned words.
#define HAS_ODD_BYTES(x) __builtin_expect((x) % WORD != 0, 0)

// These move a word's bytes to later or earlier places.
INLINE word later(word x, unsigned bits) {
  return DIRECTION > 0 ? x << bits : x >> bits;
}

INLINE word earlier(word x, unsigned bits) {
  return DIRECTION > 0 ? x >> bits : x << bits;
}

// Reads misaligned words, with one aligned load for each. So it is ahead by
// `bits`, which it holds.
struct reader {
  word held;
  unsigned bits;
};

// Moves *p, which is misaligned, to the next boundary between words.
INLINE struct reader start_reading(const byte **p) {
  struct reader reader = {0, 0};
#pragma nounroll
  do {
    word next = AT(const byte, *p, 0);
    reader.held |= later(DIRECTION > 0 ? next : next << (WORD_BITS - 8),
                         reader.bits % WORD_BITS);
    reader.bits += 8;
    *p += DIRECTION;
    SETTLE(*p);
  } while ((uintptr_t)*p % WORD);
  return reader;
}

// Returns the next misaligned word, given the next aligned one.
INLINE word realign(struct reader *reader, word next) {
  word whole = reader->held | later(next, reader->bits % WORD_BITS);
  reader->held = earlier(next, (0 - reader->bits) % WORD_BITS);
  return whole;
}

#endif
