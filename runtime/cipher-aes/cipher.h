// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The back ends' interface to the key schedule and the modes. All of it takes
// constant time and works in place, and nothing here wipes.
//
//   LANES             how many blocks take the time of one
//   load_box()        must precede the next three, with no call in between
//   substitute_word(word)                 the S-box on each of four bytes
//   encrypt_blocks(keys, blocks, count)   for a count of 1 or 2
//   encrypt_numbers(&held, blocks)        encrypts LANES blocks whose words are
//                                         big-endian, as a counter's are. The
//                                         results are ordinary blocks
//   hold_keys(keys)                       `held`, once before a loop of those
//   xise_aes_decrypt_block(keys, block)   needs no load_box

#ifndef XISE_AES_CIPHER_H
#define XISE_AES_CIPHER_H

#include "cipher-aes/schedule.h"

void xise_aes_decrypt_block(schedule keys, aes_block *x);

#if ROUNDS_ON == ON_ZKNE
#include "cipher-aes/zkne.h"
#else
#if ROUNDS_ON == ON_CRF
#include "cipher-aes/rows.h"
#else
enum { LANES = 2 };
#endif

typedef struct {
  schedule all;
} held_keys;

static ALWAYS_INLINE held_keys hold_keys(schedule keys) {
  return (held_keys){keys};
}
#endif

static ALWAYS_INLINE void reverse_words(aes_block x[LANES]) {
  UNROLLED
  for (unsigned i = 0; i < 4 * LANES; i++)
    x[i / 4].column[i % 4] = reverse_bytes(x[i / 4].column[i % 4]);
}

#if ROUNDS_ON == ON_ZKNE && FOR_SPEED
static ALWAYS_INLINE void load_box(void) {}

static ALWAYS_INLINE uint32_t substitute_word(uint32_t word) {
  return look_up_word(word);
}

static ALWAYS_INLINE void encrypt_blocks(schedule keys, aes_block *x,
                                         size_t count) {
  held_keys held = hold_keys(keys);
  if (LANES == 2 && count == 2) {
    encrypt_columns(&held, x, LANES);
    return;
  }
  NOT_UNROLLED
  for (aes_block *end = x + (LANES == 2 ? 1 : count); x != end; x++)
    encrypt_columns(&held, x, 1);
}

static ALWAYS_INLINE void encrypt_numbers(const held_keys *keys,
                                          aes_block x[LANES]) {
  reverse_words(x);
  encrypt_columns(keys, x, LANES);
}

#elif ROUNDS_ON == ON_CRF && FOR_SPEED
// The CRF's lookup table does not survive a call, so the rounds are inlined
// into each mode's loop.
static ALWAYS_INLINE void load_box(void) { xise_crf_lut_load(xise_aes_box); }

static ALWAYS_INLINE uint32_t substitute_word(uint32_t word) {
  return look_up_word(word);
}

static ALWAYS_INLINE void encrypt_blocks(schedule keys, aes_block *x,
                                         size_t count) {
  NOT_UNROLLED
  for (aes_block *end = x + count; x != end; x++)
    encrypt_rows(keys, x, 0);
}

static ALWAYS_INLINE void encrypt_numbers(const held_keys *keys,
                                          aes_block x[LANES]) {
  encrypt_rows(keys->all, x, 1);
}

#else
uint32_t xise_aes_substitute_word(uint32_t word);
// The two may be the same block, which is then encrypted once.
void xise_aes_encrypt_pair(schedule keys, aes_block *a, aes_block *b);

static ALWAYS_INLINE void load_box(void) {}

static ALWAYS_INLINE uint32_t substitute_word(uint32_t word) {
  return xise_aes_substitute_word(word);
}

static ALWAYS_INLINE void encrypt_blocks(schedule keys, aes_block *x,
                                         size_t count) {
  xise_aes_encrypt_pair(keys, x, x + count - 1);
}

static ALWAYS_INLINE void encrypt_numbers(const held_keys *keys,
                                          aes_block x[LANES]) {
  reverse_words(x);
  encrypt_blocks(keys->all, x, LANES);
}
#endif

#endif
