// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A caller's table of points. An entry is x and then y - 1, so that zeros are
// the neutral point.

#include <xise/fourq.h>

#include "common/bytes.h"
#include "fourq/curve.h"
#include "fourq/stack.h"

CLEANER(clean, SHALLOW_STACK)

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

// `distance` counts down from the index, so it is zero at that entry.
#if XISE_BACKEND == XISE_CRF
static NOINLINE void scan(fq *r, const xise_fourq_entry *table, size_t count,
                          uint32_t distance, int first) {
  pair found = {zero(), zero()};
  PARTLY_UNROLLED
  for (; count > 0; count--, table++, distance = opaque(distance - 1)) {
    const uint32_t *words = &table->words[first];
    pair entry = {xise_crf_ld(words), xise_crf_ld(words + FP_WORDS)};
    xise_crf_set_carry(distance == 0);
    take_if_carry(&found, &entry);
  }
  store(r, &found);
}
#else
static NOINLINE void scan(fq *r, const xise_fourq_entry *table, size_t count,
                          uint32_t distance, int first) {
  fq found = {{0}};
  PARTLY_UNROLLED
  for (; count > 0; count--, table++, distance = opaque(distance - 1)) {
    uint32_t mask = opaque(opaque(distance != 0) - 1);
    UNROLLED
    for (int i = 0; i < LIMBS; i++)
      found.limb[i] = opaque(found.limb[i] | (table->words[first + i] & mask));
  }
  *r = found;
}
#endif

static NOINLINE void look_up(xise_fourq_point *r, const xise_fourq_entry *table,
                             uint32_t count, uint32_t index) {
  fourq_point p;
  scan(&p.x, table, count, index, 0);
  scan(&p.y, table, count, index, LIMBS);
  xise_fq_add(&p.y, &p.y, &one);
  xise_fourq_from_xy(&p);
  memcpy(r, &p, sizeof p);
}

void xise_fourq_point_look_up(xise_fourq_point *r,
                              const xise_fourq_entry *table, uint32_t count,
                              uint32_t index) {
  look_up(r, table, count, index);
  clean();
}
