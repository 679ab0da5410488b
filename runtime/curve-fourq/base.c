// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Multiplication of the base point G, with the signed combs of
// arith-scalar/signs.h.

#include "arith-u256/lookup.h"
#include "common/bytes.h"
#include "curve-fourq/curve.h"

enum { TERMS = FOURQ_COMBS * TEETH * FOURQ_SPACING };

// addend = comb[d.index], negated if d.is_negative is 1. For a secret scalar it
// reads every entry.
static NOINLINE void choose_addend(fq addend[static AFFINE_ADDEND],
                                   const fq *comb, digit d, secrecy kind) {
  if (kind == PUBLIC)
    memcpy(addend, comb_entry(comb, d.index), AFFINE_ADDEND * sizeof *comb);
  else
    u256_look_up(addend, comb, AFFINE_ADDEND, COMB_ENTRIES, d.index);
  xise_fourq_negate_addend_if(addend, d.is_negative);
}

void xise_fourq_multiply_base(fourq_point *r, const u256 *k, secrecy kind) {
  fq addend[AFFINE_ADDEND];
  u256 reduced;
  signs s;
  xise_scalar_reduce(&reduced, k, &xise_fourq_order);
  signs_for_comb(&s, &reduced, &xise_fourq_order.n, TERMS);

  NOT_UNROLLED
  for (int round = FOURQ_SPACING - 1; round >= 0; round--) {
    const fq(*comb)[COMB_ENTRIES][AFFINE_ADDEND] = xise_fourq_combs;
    NOT_UNROLLED
    for (int first = round; first < TERMS;
         first += TEETH * FOURQ_SPACING, comb++) {
      choose_addend(addend, **comb, digit_of(&s, first, FOURQ_SPACING, TEETH),
                    kind);
      if (first == FOURQ_SPACING - 1)
        xise_fourq_from_addend(r, addend, AFFINE_ADDEND);
      else
        xise_fourq_add(r, r, addend, AFFINE_ADDEND);
    }
    if (round > 0)
      xise_fourq_double(r, r);
  }
}
