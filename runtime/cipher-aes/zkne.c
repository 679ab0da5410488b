// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the back end for Zkne does not inline.

#include "cipher-aes/cipher.h"

#if ROUNDS_ON == ON_ZKNE

#if !FOR_SPEED
uint32_t xise_aes_substitute_word(uint32_t word) { return look_up_word(word); }

void xise_aes_encrypt_pair(schedule keys, aes_block *a, aes_block *b) {
  held_keys held = hold_keys(keys);
  for (;; a = b) {
    encrypt_columns(&held, a, 1);
    if (a == b)
      break;
  }
}
#endif

#if USES_ZKND
// InvMixColumns.
static INLINED uint32_t unmix_column(uint32_t column) {
#if __riscv_xlen == 32
  return add_column(INVERSE_INNER, 0, look_up_word(column));
#else
  return (uint32_t)__builtin_riscv_aes64im(column);
#endif
}

// After the last round key come the inner ones again, through InvMixColumns.
// That is linear, so it keeps the schedule's w[i] = w[i - 1] xor w[i - n] for a
// key of n words. Unless n is 6, that holds for three words of every four.
NOINLINE size_t xise_aes_arrange_schedule(xise_aes_key *k, size_t rounds) {
  size_t key_words = rounds - 6;
  const uint32_t *key = k->words + 4, *last = k->words + 4 * rounds;
  const uint32_t *linear =
      key_words == 6 || !FOR_SPEED ? last : key + key_words;
  uint32_t *unmixed = k->words + 4 * rounds + 4;
  NOT_UNROLLED
  for (; key != linear; key += 4) {
    UNROLLED
    for (int i = 0; i < 4; i++)
      *unmixed++ = unmix_column(key[i]);
  }
  NOT_UNROLLED
  for (; FOR_SPEED && key != last; key += 4) {
    const uint32_t *earlier = unmixed - key_words;
    uint32_t word = *unmixed++ = unmix_column(key[0]);
    UNROLLED
    for (int i = 1; i < 4; i++)
      *unmixed++ = word ^= earlier[i];
  }
  return 8 * rounds;
}

NOINLINE void xise_aes_decrypt_block(schedule keys, aes_block *text) {
  aes_block sum = *text;
  add_words(sum.column, keys.last);
  state x = to_state(sum.column);
  const uint32_t *key = keys.last + (keys.last - keys.first) - 4;
  x = take_round(INVERSE_INNER, x, to_state(key));
  NOT_UNROLLED
  do {
    UNROLLED
    for (int i = 0; i < 2; i++)
      x = take_round(INVERSE_INNER, x, to_state(key -= 4));
  } while (key != keys.last + 4);
  *text = from_state(take_round(INVERSE_LAST, x, to_state(keys.first)));
}

#else
#include "cipher-aes/field.h"

NOINLINE size_t xise_aes_arrange_schedule(xise_aes_key *k, size_t rounds) {
  (void)k;
  return 4 * rounds + 4;
}

// Rotates each byte left.
static ALWAYS_INLINE uint32_t rotate_bytes(uint32_t x, int count) {
  uint32_t top = x & 0x01010101u * (0xff00u >> count & 0xff);
  return (x ^ top) << count | top >> (8 - count);
}

// The inverse of the S-box's affine map A, on each byte.
static INLINED uint32_t undo_affine_map(uint32_t x) {
  return rotate_bytes(x, 1) ^ rotate_bytes(x, 3) ^ rotate_bytes(x, 6) ^
         0x05050505;
}

// The S-box is A after an inversion, so its own inverse is A^-1 S A^-1.
static INLINED uint32_t unsubstitute(uint32_t column) {
  return undo_affine_map(look_up_word(undo_affine_map(column)));
}

// InvMixColumns, whose polynomial is that of MixColumns times 4x^2 + 5.
static INLINED uint32_t unmix_column(uint32_t x) {
  x ^= quadrupled(x ^ rotate_right(x, 16));
  uint32_t next = rotate_right(x, 8), sum = x ^ next;
  return next ^ doubled(sum) ^ rotate_right(sum, 16);
}

NOINLINE void xise_aes_decrypt_block(schedule keys, aes_block *text) {
  uint32_t *x = text->column;
  add_words(x, keys.last);
  for (const uint32_t *key = keys.last; key != keys.first;) {
    key -= 4;
    // InvShiftRows: rows 2 and 3 move by two columns, and rows 1 and 3 by one.
    exchange_bits(&x[0], &x[2], 0, 0xffff0000);
    exchange_bits(&x[1], &x[3], 0, 0xffff0000);
    uint32_t before = x[3];
    NOT_UNROLLED
    for (int i = 0; i < 4; i++) {
      uint32_t column = x[i];
      exchange_bits(&column, &before, 0, 0xff00ff00);
      before = x[i];
      column = unsubstitute(column) ^ key[i];
      x[i] = key == keys.first ? column : unmix_column(column);
    }
  }
}
#endif

#endif
