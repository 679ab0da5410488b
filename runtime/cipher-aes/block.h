// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A block as four words, and its conversion to and from bytes.

#ifndef XISE_AES_BLOCK_H
#define XISE_AES_BLOCK_H

#include "common/bytes.h"
#include "common/standard.h"

#include <stddef.h>

enum { BLOCK_BYTES = 16 };

// A word is a column of the state, with row 0 in its lowest byte.
typedef struct {
  uint32_t column[4];
} aes_block;

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ &&    \
    FOR_SPEED
#define MOVES_WORDS 1
typedef uint32_t __attribute__((may_alias)) aliasing_word;
#else
#define MOVES_WORDS 0
#endif

static INLINED void load_block(aes_block *x, const uint8_t *bytes) {
#if MOVES_WORDS
  if (__builtin_expect((uintptr_t)bytes % 4 == 0, 1)) {
    UNROLLED
    for (int i = 0; i < 4; i++)
      x->column[i] = ((const aliasing_word *)bytes)[i];
    return;
  }
#endif
  UNROLLED
  for (int i = 0; i < 4; i++)
    x->column[i] = load_little(bytes + 4 * i);
}

static INLINED void store_block(uint8_t *bytes, const aes_block *x) {
#if MOVES_WORDS
  if (__builtin_expect((uintptr_t)bytes % 4 == 0, 1)) {
    UNROLLED
    for (int i = 0; i < 4; i++)
      ((aliasing_word *)bytes)[i] = x->column[i];
    return;
  }
#endif
  UNROLLED
  for (int i = 0; i < 4; i++)
    store_little(bytes + 4 * i, x->column[i]);
}

static ALWAYS_INLINE void add_words(uint32_t x[4], const uint32_t added[4]) {
  UNROLLED
  for (int i = 0; i < 4; i++)
    x[i] ^= added[i];
}

static ALWAYS_INLINE uint32_t rotate_right(uint32_t x, unsigned count) {
  return x >> count | x << (-count & 31);
}

static INLINED uint32_t reverse_bytes(uint32_t x) {
  return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24;
}

// Loads a block as four big-endian words.
static INLINED void load_numbers(aes_block *x, const uint8_t *bytes) {
#if MOVES_WORDS && HAS_ROTATION
  load_block(x, bytes);
  UNROLLED
  for (int i = 0; i < 4; i++)
    x->column[i] = reverse_bytes(x->column[i]);
#else
  UNROLLED
  for (int i = 0; i < 4; i++)
    x->column[i] = load_big(bytes + 4 * i);
#endif
}

// Swaps the bits of b under the mask with the bits of a under mask << distance.
static ALWAYS_INLINE void exchange_bits(uint32_t *a, uint32_t *b,
                                        unsigned distance, uint32_t mask) {
  uint32_t change = (*a >> distance ^ *b) & mask;
  *b ^= change;
  *a ^= change << distance;
}

#endif
