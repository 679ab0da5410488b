// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// AES's rounds with the S-box in the CRF. Between rounds a word is a row of the
// state, with column 0 in its lowest byte, so that MixColumns needs no
// rotation. Each lookup takes a byte out of a word and puts one back, which
// gives ShiftRows and the transposition between columns and rows for free.
//
// Even XISE_SMALL unrolls this: loops would save few bytes, and triple the
// time.

#ifndef XISE_AES_ROWS_H
#define XISE_AES_ROWS_H

#include "cipher-aes/field.h"
#include "cipher-aes/schedule.h"

enum { LANES = 1 };

extern _Alignas(16) const uint8_t xise_aes_box[256], xise_aes_inverse_box[256];

// What each of the state's four words holds. A reversed column is big-endian.
typedef enum { ROWS, COLUMNS, REVERSED_COLUMNS } form;
enum { SHIFT_ROWS = 1, UNSHIFT_ROWS = 3 };

static ALWAYS_INLINE uint32_t look_up_word(uint32_t word) {
  uint32_t result = 0;
  FULLY_UNROLLED
  for (int shift = 0; shift < 32; shift += 8)
    result |= xise_crf_lut(word >> shift) << shift;
  return result;
}

// SubBytes with the table that is loaded, and then ShiftRows, or with
// UNSHIFT_ROWS its inverse. It reads x in the form `from`, and writes it in the
// form `to`, which is ROWS or COLUMNS.
static ALWAYS_INLINE void substitute(uint32_t x[4], form from, form to,
                                     unsigned shift) {
  uint32_t y[4];
  // Otherwise the last round shares its shifts with the loop, which spills
  // them.
  if (to == COLUMNS) {
    FULLY_UNROLLED
    for (int i = 0; i < 4; i++)
      MAKE_OPAQUE(x[i]);
  }
  FULLY_UNROLLED
  for (unsigned word = 0; word < 4; word++) {
    uint32_t gathered = 0;
    FULLY_UNROLLED
    for (unsigned byte = 0; byte < 4; byte++) {
      unsigned row = to == ROWS ? word : byte;
      unsigned column =
          (to == ROWS ? byte : word) + (shift == SHIFT_ROWS ? row : 4 - row);
      uint32_t index = from == ROWS      ? x[row] >> column % 4 * 8
                       : from == COLUMNS ? x[column % 4] >> row * 8
                                         : x[column % 4] >> (3 - row) * 8;
      gathered |= xise_crf_lut(index) << byte * 8;
    }
    y[word] = gathered;
  }
  FULLY_UNROLLED
  for (int i = 0; i < 4; i++)
    x[i] = y[i];
}

// MixColumns, on rows. In AES's field, with indices modulo 4:
//
//   x'[i] = x[i] + (x[0] + x[1] + x[2] + x[3]) + 2 (x[i] + x[i + 1])
static ALWAYS_INLINE void mix_columns(uint32_t x[4]) {
  uint32_t upper = x[0] ^ x[1], middle = x[1] ^ x[2], lower = x[2] ^ x[3];
  uint32_t sum = upper ^ lower;
  x[0] ^= sum ^ doubled(upper);
  x[1] ^= sum ^ doubled(middle);
  x[2] ^= sum ^ doubled(lower);
  // MixColumns preserves the XOR of a column's bytes.
  x[3] = sum ^ x[0] ^ x[1] ^ x[2];
}

static ALWAYS_INLINE void add_round_key(uint32_t x[4], const uint32_t key[4]) {
  FULLY_UNROLLED
  for (int i = 0; i < 4; i++)
    x[i] ^= key[i];
}

// Encrypts a block in place, with the S-box loaded. If `is_reversed`, the
// input's words are big-endian. The output's never are.
static ALWAYS_INLINE void encrypt_rows(schedule keys, aes_block *text,
                                       int is_reversed) {
  // After the last round key comes the first again, in big-endian words.
  const uint32_t *first = is_reversed ? keys.last + 4 : keys.first;
  uint32_t x[4];
  FULLY_UNROLLED
  for (int i = 0; i < 4; i++)
    x[i] = text->column[i] ^ first[i];
  substitute(x, is_reversed ? REVERSED_COLUMNS : COLUMNS, ROWS, SHIFT_ROWS);
  for (const uint32_t *key = keys.first + 4;;) {
    mix_columns(x);
    add_round_key(x, key);
    key += 4;
    if (key == keys.last)
      break;
    substitute(x, ROWS, ROWS, SHIFT_ROWS);
  }
  substitute(x, ROWS, COLUMNS, SHIFT_ROWS);
  FULLY_UNROLLED
  for (int i = 0; i < 4; i++)
    text->column[i] = x[i] ^ keys.last[i];
}

#endif
