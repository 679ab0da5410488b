// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The loop of CTR and GCM. A counter may be a secret, as a random generator's
// is. It is a number of 128 bits, with the most significant word first.

#ifndef XISE_AES_COUNTER_H
#define XISE_AES_COUNTER_H

#include "cipher-aes/cipher.h"
#include "common/carry.h"

enum { STEP_BYTES = LANES * BLOCK_BYTES };

// Adds 1 to the counter's last `words` words, and drops their carry.
static INLINED void count_up(aes_block *counter, int words) {
  uint32_t carry = 1;
  UNROLLED
  for (int i = 3; i >= 4 - words; i--)
    counter->column[i] = pass_carry(&carry, counter->column[i]);
}

// out = in xor the key stream, for steps >= 1 times STEP_BYTES. out may be in.
// The counter is that of the first block, and afterwards that of the next.
static ALWAYS_INLINE void xor_key_stream(schedule keys, uint32_t counter[4],
                                         int counting_words, uint8_t *out,
                                         const uint8_t *in, size_t steps) {
  load_box();
  held_keys held = hold_keys(keys);
  aes_block next = {{counter[0], counter[1], counter[2], counter[3]}};
  NOT_UNROLLED
  do {
    aes_block pads[LANES];
    UNROLLED
    for (int lane = 0; lane < LANES; lane++) {
      pads[lane] = next;
      count_up(&next, counting_words);
    }
    encrypt_numbers(&held, pads);
    // Unrolled, the pads stay in registers, which only Zkne's short rounds
    // feel.
#if ROUNDS_ON == ON_ZKNE
    UNROLLED
#else
    NOT_UNROLLED
#endif
    for (int lane = 0; lane < LANES; lane++) {
      aes_block text;
      load_block(&text, in);
      add_words(text.column, pads[lane].column);
      store_block(out, &text);
      in += BLOCK_BYTES;
      out += BLOCK_BYTES;
    }
  } while (--steps);
  UNROLLED
  for (int i = 4 - counting_words; i < 4; i++)
    counter[i] = next.column[i];
}

#endif
