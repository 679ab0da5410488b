// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A caller's table of points. An entry is x and then y - 1, so that zeros are
// the neutral point.

#include <xise/fourq.h>

#include "common/bytes.h"
#include "curve-fourq/clean.h"
#include "curve-fourq/curve.h"

CLEANER(clean, wipe_after_fourq_table)

enum { WORDS = 2 * U256_WORDS };

static const fq one = FQ_ONE;

static NOINLINE void make_entry(xise_fourq_entry *entry,
                                const xise_fourq_point *a) {
  fourq_point p;
  fq xy[2];
  memcpy(&p, a, sizeof p);
  xise_fourq_to_xy(&xy[0], &xy[1], &p);
  xise_fq_sub(&xy[1], &xy[1], &one);
  memcpy(entry, xy, sizeof xy);
}

void xise_fourq_point_to_entry(xise_fourq_entry *entry,
                               const xise_fourq_point *a) {
  make_entry(entry, a);
  clean();
}

// scan() sets r to the words of the entry at a secret index, or to zeros if the
// index is not below `count`. It reads every entry. `distance` starts as the
// index and counts down, so it is zero at the entry wanted.
#if XISE_BACKEND == XISE_CRF
static NOINLINE void scan(uint32_t *r, const xise_fourq_entry *table,
                          uint32_t count, uint32_t distance) {
  pair x = {zero(), zero()}, y = x;
  PARTLY_UNROLLED
  for (; count > 0; count--, table++, distance = opaque(distance - 1)) {
    const uint32_t *at = table->words;
    pair its_x = {xise_crf_ld(at), xise_crf_ld(at + 4)};
    pair its_y = {xise_crf_ld(at + 8), xise_crf_ld(at + 12)};
    xise_crf_set_carry(distance == 0);
    take_if_carry(&x, &its_x);
    take_if_carry(&y, &its_y);
  }
  xise_crf_st(r, x.low);
  xise_crf_st(r + 4, x.high);
  xise_crf_st(r + 8, y.low);
  xise_crf_st(r + 12, y.high);
}
#else
// ORs the words from `first` to first + width - 1 of table[distance] into
// `found`, if distance < entries. The mask is the difference of two consecutive
// comparisons distance <= at, which takes two instructions an entry.
static INLINED void take(uint32_t *found, const xise_fourq_entry *table,
                         uint32_t entries, uint32_t distance, int first,
                         int width) {
  uint32_t was_reached = 0;
  UNROLLED
  for (uint32_t at = 0; at < entries; at++) {
    uint32_t is_reached = opaque(distance <= at);
    uint32_t mask = opaque(was_reached - is_reached);
    UNROLLED
    for (int i = 0; i < width; i++)
      found[i] = opaque(found[i] | (table[at].words[first + i] & mask));
    was_reached = is_reached;
  }
}

// As scan(), for only `width` words, from the word `first` on.
static INLINED void scan_words(uint32_t *r, const xise_fourq_entry *table,
                               uint32_t count, uint32_t distance, int first,
                               int width) {
  uint32_t found[WORDS] = {0};
#if FOR_SPEED
  const uint32_t step = width == WORDS ? 2 : 8;
  NOT_UNROLLED
  for (; count >= step; count -= step, table += step) {
    take(found, table, step, distance, first, width);
    distance = opaque(distance - step);
  }
#endif
  NOT_UNROLLED
  for (; count > 0; count--, table++) {
    take(found, table, 1, distance, first, width);
    distance = opaque(distance - 1);
  }
  UNROLLED
  for (int i = 0; i < width; i++)
    r[first + i] = found[i];
}

// Each pass over the table takes as many words as fit in registers.
static NOINLINE void scan(uint32_t *r, const xise_fourq_entry *table,
                          uint32_t count, uint32_t index) {
#if defined(__riscv_32e) && FOR_SPEED
  scan_words(r, table, count, index, 0, 5);
  scan_words(r, table, count, index, 5, 5);
  scan_words(r, table, count, index, 10, 6);
#else
  scan_words(r, table, count, index, 0, WORDS);
#endif
}
#endif

static NOINLINE void look_up(xise_fourq_point *r, const xise_fourq_entry *table,
                             uint32_t count, uint32_t index) {
  fourq_point p;
  uint32_t found[WORDS];
  scan(found, table, count, index);
  memcpy(&p.x, found, sizeof p.x);
  memcpy(&p.y, found + U256_WORDS, sizeof p.y);
  xise_fq_add(&p.y, &p.y, &one);
  xise_fourq_from_xy(&p);
  memcpy(r, &p, sizeof p);
}

void xise_fourq_point_look_up(xise_fourq_point *r,
                              const xise_fourq_entry *table, uint32_t count,
                              uint32_t index) {
  look_up(r, table, count, index);
  // Unoptimised code keeps it in this frame.
  xise_ct_wipe(&index, sizeof index);
  clean();
}
