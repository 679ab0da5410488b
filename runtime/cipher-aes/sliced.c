// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Bitsliced AES for any core, with no table: two blocks at once, one in each
// "lane", as eight slices. Bit 8 * row + 2 * column + lane of slice i is bit i
// of that lane's byte.
//
// ShiftRows is skipped, as in Adomnicai and Peyrin's fixslicing. After n
// rounds, the next byte of a column lies one row down and n columns further on.
// So MixColumns has four variants, chosen by the `phase` n mod 4, and round key
// n is shifted to match.

#include "cipher-aes/cipher.h"

#if ROUNDS_ON == ON_SLICES
#include "cipher-aes/tower.h"

#define BOX_CONSTANT 0x63636363u

// Converts eight words, where x[2 * column + lane] is a column, to slices. It
// is its own inverse.
#if XISE_SMALL
NOINLINE
#else
INLINED
#endif
static void transpose(uint32_t x[8]) {
  uint32_t mask = 0x0f0f0f0f;
  UNROLLED
  for (unsigned distance = 4; distance; distance /= 2) {
    UNROLLED
    for (unsigned i = 0; i < 8; i++)
      if (!(i & distance))
        exchange_bits(&x[i], &x[i + distance], distance, mask);
    mask ^= mask << distance / 2;
  }
}

// Returns the slice whose bit at (r, c) is x's bit at (r + rows, c + columns),
// both modulo 4. `rows` is 1 or 2.
static INLINED uint32_t neighbour(uint32_t x, unsigned rows, unsigned columns) {
  static const uint32_t wrapping[4] = {0, 0x03030303, 0x0f0f0f0f, 0x3f3f3f3f};
  unsigned shift = 2 * (columns % 4);
  uint32_t low = x & wrapping[columns % 4];
  // Otherwise the optimiser keeps a second mask, for the other bits.
  if (shift)
    low = opaque(low);
  uint32_t high = x ^ low;
  if (HAS_ROTATION)
    return rotate_right(high, 8 * rows + shift) |
           rotate_right(low, 8 * rows + shift - 8);
  return rotate_right(high >> shift | low << (8 - shift), 8 * rows);
}

// Slice i of twice x, in AES's field.
static ALWAYS_INLINE uint32_t doubled(const uint32_t x[8], unsigned i) {
  return (i ? x[i - 1] : 0) ^ (0x1b >> i & 1 ? x[7] : 0);
}

// MixColumns. In AES's field, with Rx for the next byte of x's column:
//
//   d = x + Rx,  x' = Rx + 2d + RRd
static INLINED void mix_columns(uint32_t x[8], unsigned phase) {
  uint32_t d[8];
  UNROLLED
  for (unsigned step = 7; step < 15; step++) {
    unsigned i = step % 8;
    uint32_t below = neighbour(x[i], 1, phase);
    d[i] = x[i] ^ below;
    x[i] = below ^ neighbour(d[i], 2, 2 * phase);
    if (i != 7)
      x[i] ^= doubled(d, i);
    materialise(&x[i], 1);
  }
  x[7] ^= doubled(d, 7);
}

// InvMixColumns, with R and d as above:
//
//   y = x + 2d,  u = d + 4y,  x' = y + u + RRu
//
// The top slices of d and y come first, because doubling feeds them into the
// lower ones.
static INLINED void unmix_columns(uint32_t x[8], unsigned phase) {
  uint32_t d[8], y[8], twice_y[8];
  UNROLLED
  for (unsigned i = 5; i < 8; i++)
    d[i] = x[i] ^ neighbour(x[i], 1, phase);
  y[6] = x[6] ^ doubled(d, 6);
  y[7] = x[7] ^ doubled(d, 7);
  twice_y[7] = doubled(y, 7);
  UNROLLED
  for (unsigned i = 0; i < 8; i++) {
    if (i < 5)
      d[i] = x[i] ^ neighbour(x[i], 1, phase);
    if (i < 6)
      y[i] = x[i] ^ doubled(d, i);
    twice_y[i] = doubled(y, i);
    uint32_t u = d[i] ^ doubled(twice_y, i);
    x[i] = y[i] ^ u ^ neighbour(u, 2, 2 * phase);
    materialise(&x[i], 1);
  }
}

// Fast code has a copy for each phase, with constant shifts and masks.
#if FOR_SPEED
#define IN_PHASE(function, x, phase)                                           \
  do {                                                                         \
    if ((phase) & 1)                                                           \
      (phase) & 2 ? function(x, 3) : function(x, 1);                           \
    else                                                                       \
      (phase) & 2 ? function(x, 2) : function(x, 0);                           \
  } while (0)
#else
#define IN_PHASE(function, x, phase) function(x, phase)
#endif

static INLINED void add_round_key(uint32_t x[8], const uint32_t key[8]) {
  UNROLLED
  for (int i = 0; i < 8; i++)
    x[i] ^= key[i];
}

// ShiftRows twice, which is what 10 and 14 rounds leave undone.
static INLINED void shift_rows_twice(uint32_t columns[8]) {
  UNROLLED
  for (int i = 0; i < 4; i++)
    exchange_bits(&columns[i], &columns[i + 4], 0, 0xff00ff00);
}

void xise_aes_encrypt_pair(schedule keys, aes_block *a, aes_block *b) {
  uint32_t x[8];
  UNROLLED
  for (int i = 0; i < 4; i++) {
    x[2 * i] = a->column[i] ^ keys.first[i];
    x[2 * i + 1] = b->column[i] ^ keys.first[i];
  }
  transpose(x);
  unsigned round = 1;
  for (const uint32_t *key = keys.first + 4;; key += 8, round++) {
    substitute(x);
    if (key == keys.last)
      break;
    IN_PHASE(mix_columns, x, round);
    add_round_key(x, key);
  }
  transpose(x);
  if (round % 4)
    shift_rows_twice(x);
  UNROLLED
  for (int i = 0; i < 4; i++) {
    uint32_t key = keys.last[i];
    a->column[i] = x[2 * i] ^ key;
    b->column[i] = x[2 * i + 1] ^ key;
  }
}

void xise_aes_decrypt_block(schedule keys, aes_block *text) {
  uint32_t x[8];
  UNROLLED
  for (int i = 0; i < 4; i++) {
    x[2 * i] = text->column[i] ^ keys.last[i];
    x[2 * i + 1] = 0;
  }
  unsigned round = (unsigned)(keys.last - keys.first) / 8;
  if ((round + 1) % 4)
    shift_rows_twice(x);
  transpose(x);
  for (const uint32_t *key = keys.last;; round--) {
    unsubstitute(x);
    if (!round)
      break;
    add_round_key(x, key -= 8);
    IN_PHASE(unmix_columns, x, round);
  }
  transpose(x);
  UNROLLED
  for (int i = 0; i < 4; i++)
    text->column[i] = x[2 * i] ^ keys.first[i];
}

uint32_t xise_aes_substitute_word(uint32_t word) {
  uint32_t x[8], result = BOX_CONSTANT;
  UNROLLED
  for (int i = 0; i < 8; i++)
    x[i] = word >> i;
  substitute(x);
  UNROLLED
  for (int i = 0; i < 8; i++)
    result ^= (x[i] & 0x01010101) << i;
  return result;
}

// The same slices as `transpose` gives for this block in both lanes.
static ALWAYS_INLINE void slice_for_both_lanes(uint32_t slices[8],
                                               uint32_t columns[4]) {
  UNROLLED
  for (int i = 0; i < 2; i++)
    exchange_bits(&columns[i], &columns[i + 2], 4, 0x0f0f0f0f);
  UNROLLED
  for (int i = 0; i < 4; i += 2)
    exchange_bits(&columns[i], &columns[i + 1], 2, 0x33333333);
  UNROLLED
  for (int i = 0; i < 4; i++) {
    slices[2 * i] = slices[2 * i + 1] = columns[i];
    exchange_bits(&slices[2 * i], &slices[2 * i + 1], 1, 0x55555555);
  }
}

// Round keys grow in place, so the last moves first. Each but the first also
// absorbs the S-box's constant, which passes through MixColumns unchanged
// because it is the same in every byte.
NOINLINE size_t xise_aes_arrange_schedule(xise_aes_key *k, size_t rounds) {
  UNROLLED
  for (size_t i = 0; i < 4; i++)
    k->words[last_key_at(rounds) + i] = k->words[4 * rounds + i] ^ BOX_CONSTANT;
  NOT_UNROLLED
  for (size_t round = rounds - 1; round; round--) {
    const uint32_t *key = k->words + 4 * round;
    uint32_t x[4];
    // Row r comes from r * round columns back. For row 3 that is `round`
    // columns on, and in an odd round rows 1 and 2 are two columns from rows 3
    // and 0.
    UNROLLED
    for (size_t i = 0; i < 4; i++)
      x[i] = BOX_CONSTANT ^ key[i] ^
             ((key[i] ^ key[(i + round) % 4]) & 0xff00ff00);
    if (round % 2) {
      exchange_bits(&x[0], &x[2], 0, 0x00ffff00);
      exchange_bits(&x[1], &x[3], 0, 0x00ffff00);
    }
    slice_for_both_lanes(k->words + last_key_at(round), x);
  }
  return last_key_at(rounds) + 4;
}

#endif
