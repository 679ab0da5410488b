// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// AES's key schedule.

#include "cipher-aes/cipher.h"
#include "common/wipe.h"

STACK_WIPER(wipe_after_aes_init)

// Appends `count` words w[i] = w[i - 1] xor w[i - key_words], where `word`
// stands in for the first one's w[i - 1]. Returns the last.
static INLINED uint32_t append(uint32_t **next, size_t key_words, uint32_t word,
                               int count) {
  const uint32_t *earlier = *next - key_words;
  UNROLLED
  for (int i = 0; i < count; i++)
    *(*next)++ = word ^= earlier[i];
  return word;
}

// Zkne's S-box is so short that the loops and their loads would take most of
// the time. There each length of key has code of its own.
#if ROUNDS_ON == ON_ZKNE && FOR_SPEED
enum { IS_UNROLLED = 1 };
#define EXPANSION_LOOP UNROLLED
#else
enum { IS_UNROLLED = 0 };
#define EXPANSION_LOOP NOT_UNROLLED
#endif

// FIPS 197's KeyExpansion, for a key of 4, 6 or 8 words. It writes
// 4 (key_words + 7) words.
static ALWAYS_INLINE void expand_words(uint32_t *next, const uint8_t *key,
                                       size_t key_words) {
  const uint32_t *end = next + 4 * (key_words + 7);
  uint32_t word = 0;
  EXPANSION_LOOP
  for (size_t i = 0; i < key_words; i++)
    *next++ = word = load_little(key + 4 * i);
  load_box();
  uint32_t constant = 1;
  EXPANSION_LOOP
  for (int step = 0; !IS_UNROLLED || step < 10; step++) {
    word = rotate_right(substitute_word(word), 8) ^ constant;
    constant = constant == 0x80 ? 0x1b : constant << 1;
    word = append(&next, key_words, word, 4);
    if (next == end)
      break;
    if (key_words == 6)
      word = append(&next, key_words, word, 2);
    else if (key_words == 8)
      word = append(&next, key_words, substitute_word(word), 4);
  }
}

static NOINLINE void expand(uint32_t *words, const uint8_t *key,
                            size_t key_words) {
  if (!IS_UNROLLED)
    expand_words(words, key, key_words);
  else if (key_words == 4)
    expand_words(words, key, 4);
  else if (key_words == 6)
    expand_words(words, key, 6);
  else
    expand_words(words, key, 8);
}

int xise_aes_init(xise_aes_key *k, const uint8_t *key, size_t len) {
  if (len != 16 && len != 24 && len != 32) {
    xise_aes_wipe(k);
    return XISE_ERR_LENGTH;
  }
  size_t rounds = len / 4 + 6;
  expand(k->words, key, len / 4);
  size_t used = xise_aes_arrange_schedule(k, rounds);
  // Erase what is left of any longer key that k held before.
  memset(k->words + used, 0, sizeof k->words - used * sizeof k->words[0]);
  k->rounds = (uint32_t)rounds + FORM_MARK;
  wipe_after_aes_init();
  return XISE_OK;
}

void xise_aes_wipe(xise_aes_key *k) { xise_ct_wipe(k, sizeof *k); }
