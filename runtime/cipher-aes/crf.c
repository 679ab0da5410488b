// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the CRF's back end does not inline.

#include "cipher-aes/cipher.h"

#if ROUNDS_ON == ON_CRF

#if !FOR_SPEED
uint32_t xise_aes_substitute_word(uint32_t word) {
  xise_crf_lut_load(xise_aes_box);
  return look_up_word(word);
}

void xise_aes_encrypt_pair(schedule keys, aes_block *a, aes_block *b) {
  xise_crf_lut_load(xise_aes_box);
  for (;; a = b) {
    encrypt_rows(keys, a, 0);
    if (a == b)
      break;
  }
}
#endif

// InvMixColumns, on rows. Its polynomial is that of MixColumns times 4x^2 + 5,
// so it first adds 4 (x[i] + x[i + 2]) to each row i, with indices modulo 4.
static ALWAYS_INLINE void unmix_columns(uint32_t x[4]) {
  FULLY_UNROLLED
  for (int i = 0; i < 2; i++) {
    uint32_t added = quadrupled(x[i] ^ x[i + 2]);
    x[i] ^= added;
    x[i + 2] ^= added;
  }
  mix_columns(x);
}

NOINLINE void xise_aes_decrypt_block(schedule keys, aes_block *text) {
  xise_crf_lut_load(xise_aes_inverse_box);
  uint32_t x[4];
  FULLY_UNROLLED
  for (int i = 0; i < 4; i++)
    x[i] = text->column[i] ^ keys.last[i];
  substitute(x, COLUMNS, ROWS, UNSHIFT_ROWS);
  for (const uint32_t *key = keys.last - 4;;) {
    add_round_key(x, key);
    unmix_columns(x);
    key -= 4;
    if (key == keys.first)
      break;
    substitute(x, ROWS, ROWS, UNSHIFT_ROWS);
  }
  substitute(x, ROWS, COLUMNS, UNSHIFT_ROWS);
  FULLY_UNROLLED
  for (int i = 0; i < 4; i++)
    text->column[i] = x[i] ^ keys.first[i];
}

// Transposes the inner round keys from columns to rows. After the last round
// key it appends the first again, in big-endian words, for encrypt_numbers.
NOINLINE size_t xise_aes_arrange_schedule(xise_aes_key *k, size_t rounds) {
  NOT_UNROLLED
  for (uint32_t *x = k->words + 4; x != k->words + 4 * rounds; x += 4) {
    UNROLLED
    for (int i = 0; i < 2; i++)
      exchange_bits(&x[2 * i], &x[2 * i + 1], 8, 0x00ff00ff);
    UNROLLED
    for (int i = 0; i < 2; i++)
      exchange_bits(&x[i], &x[i + 2], 16, 0x0000ffff);
  }
  UNROLLED
  for (size_t i = 0; i < 4; i++)
    k->words[4 * rounds + 4 + i] = reverse_bytes(k->words[i]);
  return 4 * rounds + 8;
}

#endif
