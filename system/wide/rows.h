// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A row of a product, for each unit. A block of one factor is held, and the
// other factor goes by in steps. WideProducts.cpp knows these sizes.
//
// add_row(t, x, y, count) adds the block at x times `count` steps of y to as
// many of t, and writes the block above those.

#ifndef XISE_WIDE_ROWS_H
#define XISE_WIDE_ROWS_H

#include "common/backend.h"
#include "wide.h"

#if XISE_BACKEND == XISE_CRF
#define ROUTINE(name) __xise_wide_##name##_crf
enum { BLOCK_BITS = 512, STEP_BITS = 128 };
#elif XISE_BACKEND == XISE_MWORD
#define ROUTINE(name) __xise_wide_##name##_mword
enum { BLOCK_BITS = 256, STEP_BITS = 128 };
#elif XISE_BACKEND == XISE_MMUL
#define ROUTINE(name) __xise_wide_##name##_mmul
enum { BLOCK_BITS = 512, STEP_BITS = 512 };
#else
#define ROUTINE(name) __xise_wide_##name
enum { BLOCK_BITS = 128, STEP_BITS = 128 };
#endif

enum { BLOCK_STEPS = BLOCK_BITS / STEP_BITS };
typedef unsigned _BitInt(STEP_BITS) piece
    __attribute__((aligned(sizeof(word))));
typedef unsigned _BitInt(BLOCK_BITS) block
    __attribute__((aligned(sizeof(word))));

#if XISE_BACKEND == XISE_CRF
#include "arith-mont/strips.h"

static inline void add_row(piece *t, const piece *x, const piece *y,
                           size_t count) {
  strip_limb held[BLOCK_STEPS], sum[BLOCK_STEPS];
  load_limbs(held, (const uint32_t *)x, BLOCK_STEPS);
  clear_limbs(sum, BLOCK_STEPS);
  store_limbs(stream((uint32_t *)t, sum, held, BLOCK_STEPS, (const uint32_t *)y,
                     (const uint32_t *)(y + count)),
              sum, BLOCK_STEPS);
}
#elif XISE_BACKEND == XISE_MWORD
#include "arith-mont/mword.h"

static inline void add_row(piece *t, const piece *x, const piece *y,
                           size_t count) {
  multiply_row((uint32_t *)t, (uint32_t *)(t + count), (uint32_t *)t,
               (const uint32_t *)y, (const uint32_t *)x, count * CHUNK_WORDS);
}
#else
static inline void add_row(piece *t, const piece *x, const piece *y,
                           size_t count) {
  typedef unsigned _BitInt(BLOCK_BITS + STEP_BITS) both;
  block held = *(const block *)x, above = 0;
  for (; count; count--, t++) {
    both sum = (both)held * *y++ + above + *t;
    *t = (piece)sum;
    above = (block)(sum >> STEP_BITS);
  }
  *(block *)t = above;
}
#endif

static inline void clear_steps(piece *t, size_t count) {
  for (; count; count--)
    *t++ = 0;
}

#endif
