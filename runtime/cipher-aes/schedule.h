// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Where a key's round keys are. Each back end has its own form of them.

#ifndef XISE_AES_SCHEDULE_H
#define XISE_AES_SCHEDULE_H

#include "cipher-aes/block.h"
#include "common/backend.h"
#include "common/reveal.h"

#include <xise/aes.h>

// The back end.
#define ON_SLICES 1
#define ON_CRF 2
#define ON_ZKNE 3
#if USES_ZKNE
#define ROUNDS_ON ON_ZKNE
#elif XISE_BACKEND == XISE_CRF
#define ROUNDS_ON ON_CRF
#else
#define ROUNDS_ON ON_SLICES
#endif

// The first and the last round key are blocks. Each one between has this many
// words: eight slices, or four rows or columns.
enum { ROUND_WORDS = ROUNDS_ON == ON_SLICES ? 8 : 4 };

// A key's `rounds` also has this mark of its form. Files that were compiled for
// different back ends then refuse each other's keys, and do not misread them.
enum { FORM_MARK = (ROUNDS_ON + USES_ZKND) << 5 };

typedef struct {
  const uint32_t *first, *last;
} schedule;

static ALWAYS_INLINE size_t last_key_at(size_t rounds) {
  return 4 + (rounds - 1) * ROUND_WORDS;
}

// Returns 0 if k is not set. A key's length is no secret, even for a caller who
// has marked all of k.
static INLINED int find_schedule(schedule *keys, const xise_aes_key *k) {
  uint32_t rounds = (uint32_t)reveal((int)k->rounds) - FORM_MARK;
  if (rounds - 10 > 4 || rounds % 2)
    return 0;
  *keys = (schedule){k->words, k->words + last_key_at(rounds)};
  return 1;
}

// Converts k->words in place from FIPS 197's key schedule to the back end's
// form. Returns how many words that takes.
size_t xise_aes_arrange_schedule(xise_aes_key *k, size_t rounds);

#endif
