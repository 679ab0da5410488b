// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// xise_fe_mul and xise_fe_add_times_a24 for mword.

#ifndef XISE_FIELD25519_MWORD_H
#define XISE_FIELD25519_MWORD_H

#include <stddef.h>

#include "arith-25519/fold.h"
#include "arith-u256/mword.h"

// A result that has yet to be stored in r, if that is not null. With a carry
// flag, its last carry chain has yet to run too.
typedef struct {
  fe *r;
  uint32_t t[U256_WORDS], carry;
} fe_queue;

static ALWAYS_INLINE void flush_word(fe_queue *q, int i) {
  if (q->r)
    q->r->word[i] = HAS_CARRY_FLAG ? fold_word(&q->carry, q->t, i) : q->t[i];
}

static ALWAYS_INLINE void fe_flush(fe_queue *q) {
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    flush_word(q, i);
  q->r = NULL;
}

// Queues r = a + factor * FE, for a factor below 2^25. ACC must be zero, and FE
// may be overwritten. Without a carry flag, `folds` times 2^255 must leave a
// number of 256 bits when it is taken out of that sum.
static ALWAYS_INLINE void add_multiple(fe_queue *q, fe *r,
                                       const uint32_t a[static U256_WORDS],
                                       uint32_t factor, uint32_t folds) {
  xise_mword(factor);
#if HAS_CARRY_FLAG
  (void)folds;
  uint32_t carry = 0;
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    q->t[i] = add_carry(&carry, xise_shacc(), a[i]);
  q->carry = start_fold(q->t, xise_shacc() + carry);
#else
  // ACC adds faster than the core.
  static const uint32_t nineteen[U256_WORDS] = {19};
  set_multiplicand(a);
  xise_mword(1);
  set_multiplicand(nineteen);
  xise_mword(folds);
  drain(q->t);
  q->t[TOP_WORD] -= folds << 31;
#endif
  q->r = r;
}

// Queues r = ACC * 2^256 + low.
static ALWAYS_INLINE void
reduce_product(fe_queue *q, fe *r, const uint32_t low[static U256_WORDS]) {
  uint32_t high;
  SET_MULTIPLICAND_TO(high = xise_shacc());
  add_multiple(q, r, low, 38, estimate_folds(low[TOP_WORD], high));
}

// The result before this one is finished while the rows wait for ACC.
static ALWAYS_INLINE void fe_queue_mul(fe_queue *q, fe *r, const fe *a,
                                       const fe *b) {
  uint32_t low[U256_WORDS];
  set_multiplicand(a->word);
  forget_words();
  // A product that is still in the queue has left ACC clear.
  if (!q->r)
    xise_rsacc();
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++) {
    xise_mword(b->word[i]);
    flush_word(q, i);
    low[i] = xise_shacc();
  }
  reduce_product(q, r, low);
}

static ALWAYS_INLINE void fe_mul(fe *r, const fe *a, const fe *b) {
  fe_queue q = {.r = NULL};
  fe_queue_mul(&q, r, a, b);
  fe_flush(&q);
}

// Queues r = a + 121666 * b, where the queue is empty.
static ALWAYS_INLINE void queue_a24(fe_queue *q, fe *r, const fe *a,
                                    const fe *b) {
  set_multiplicand(b->word);
  xise_rsacc();
  uint64_t top = a24_sum(b->word[TOP_WORD], a->word[TOP_WORD]);
  add_multiple(q, r, a->word, 121666, (uint32_t)(top >> 31));
}

static ALWAYS_INLINE void fe_add_times_a24(fe *r, const fe *a, const fe *b) {
  fe_queue q;
  queue_a24(&q, r, a, b);
  fe_flush(&q);
}

#if HAS_CARRY_FLAG
// Queues r = b * (a + 121666 * b). FE keeps b, and each word of the sum goes
// from its carry chain into a row.
static ALWAYS_INLINE void fe_queue_a24_product(fe_queue *q, fe *r, const fe *a,
                                               const fe *b) {
  uint32_t low[U256_WORDS];
  queue_a24(q, r, a, b);
  uint32_t word = fold_word(&q->carry, q->t, 0);
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++) {
    xise_mword(word);
    if (i < TOP_WORD)
      word = fold_word(&q->carry, q->t, i + 1);
    low[i] = xise_shacc();
  }
  reduce_product(q, r, low);
}
#endif

#endif
