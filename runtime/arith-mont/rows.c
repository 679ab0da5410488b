// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Montgomery multiplication by coarsely integrated operand scanning (CIOS):
// each iteration multiplies by one block of a, and then reduces by one block.

#include "arith-mont/modular.h"
#include "common/bytes.h"
#include "common/carry.h"

// Each back end supplies multiply_row(r, high, t, a, block, words), which
// computes high * 2^(32 * words) + r = t + a * block for any operands. `high`
// and `block` have one block, and the others have `words` words. r may be t, or
// start below it.
#if BLOCK == LIMB_BITS / 32
#include "arith-mont/portable.h"
#elif XISE_BACKEND == XISE_CRF
#include "arith-mont/crf.h"
#else
#include "arith-mont/mword.h"
#endif

static INLINED void block_mul(uint32_t *r, const uint32_t *a, const uint32_t *b,
                              uint32_t small) {
#if XISE_BACKEND == XISE_CRF
  xise_crf_t unused,
      low = xise_crf_mul(xise_crf_ld(a), xise_crf_ld(b), &unused);
  xise_crf_st(r, xise_crf_add(low, xise_crf_zext(small)));
#else
  ALIGNED_WORDS term[BLOCK] = {small}, unused[BLOCK];
  multiply_row(r, unused, term, a, b, BLOCK);
#endif
}

void xise_block_mul(uint32_t *r, const uint32_t *a, const uint32_t *b,
                    uint32_t small) {
  block_mul(r, a, b, small);
}

// r = a + b + carry on one block, for a carry of 0 or 1. Returns the carry out.
static INLINED uint32_t add_blocks(uint32_t *r, const uint32_t *a,
                                   const uint32_t *b, uint32_t carry) {
#if XISE_BACKEND == XISE_CRF
  xise_crf_set_carry(carry);
  xise_crf_st(r, xise_crf_addc(xise_crf_ld(a), xise_crf_ld(b)));
  return xise_crf_get_carry();
#else
  limb bit = carry & 1;
  for (int i = 0; i < BLOCK / LIMB_WORDS; i++)
    set_limb(r, i, limb_add(&bit, limb_at(a, i), limb_at(b, i)));
  return (uint32_t)bit;
#endif
}

void xise_modular_mul_by_rows(uint32_t *r, const uint32_t *a, const uint32_t *b,
                              const modulus *m, uint32_t *scratch) {
  size_t words = m->words;
  // The second row of each iteration writes one block lower than it reads. That
  // shifts t down, and its zero block falls into `dropped`. After each
  // iteration, carry * R + t < 2n.
  uint32_t *q = scratch, *high = q + BLOCK, *dropped = high + BLOCK;
  uint32_t *t = dropped + BLOCK, *top = t + words - BLOCK, carry = 0;
  memset(t, 0, words * sizeof *t);
  for (size_t i = 0; i < words; i += BLOCK) {
    multiply_row(t, high, t, b, a + i, words);
    // Adding q * n makes t's lowest block zero.
    block_mul(q, t, m->inverse, 0);
    multiply_row(dropped, top, t, m->n, q, words);
    carry = add_blocks(top, top, high, carry);
  }
  xise_modular_reduce(r, t, carry, m);
}
