// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// k P + s G for public scalars. The columns of k (split.h) and a comb for s
// share their doublings.

#include "curve-fourq/split.h"

_Static_assert((int)WIDE_SPACING < (int)COLUMNS,
               "the comb starts after the first column");

// Adds the addend to the accumulator, or subtracts it if `subtracts` is 1. The
// accumulator is p, or -p if *is_negated is 1. As P - Q = -(-P + Q), it negates
// p in place of the addend, which then needs no copy.
static NOINLINE void add_signed(fourq_point *p, uint32_t *is_negated,
                                const fq *addend, int width,
                                uint32_t subtracts) {
  if (*is_negated != subtracts) {
    xise_fq_negate_if(&p->x, 1);
    xise_fq_negate_if(&p->ta, 1);
    *is_negated = subtracts;
  }
  xise_fourq_add(p, p, addend, width);
}

void xise_fourq_combine_vartime(fourq_point *p, const u256 *k, const u256 *s) {
  fq table[COLUMN_ENTRIES][ADDEND];
  columns c;
  signs terms;
  xise_fourq_column_table(table, p);
  xise_fourq_split(&c, k);
  signs_for_comb(&terms, s, &xise_fourq_order.n, WIDE_TEETH * WIDE_SPACING);

  uint32_t is_negated = bit_of(c.minus, COLUMNS - 1);
  xise_fourq_from_addend(p, table[index_of(&c, COLUMNS - 1)], ADDEND);
  NOT_UNROLLED
  for (int i = COLUMNS - 2; i >= 0; i--) {
    xise_fourq_double(p, p);
    add_signed(p, &is_negated, table[index_of(&c, i)], ADDEND,
               bit_of(c.minus, i));
    if (i < WIDE_SPACING) {
      digit d = digit_of(&terms, i, WIDE_SPACING, WIDE_TEETH);
      add_signed(p, &is_negated, comb_entry(**xise_fourq_wide_comb, d.index),
                 AFFINE_ADDEND, d.is_negative);
    }
  }
  xise_fq_negate_if(&p->x, is_negated);
  xise_fq_negate_if(&p->ta, is_negated);
}
