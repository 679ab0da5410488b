// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The public functions on scalars.

#include <xise/fourq.h>

#include "arith-mont/modular.h"
#include "common/reveal.h"
#include "curve-fourq/clean.h"
#include "curve-fourq/curve.h"

CLEANER(clean, wipe_after_fourq_scalar)

NOINLINE void xise_fourq_subtract_scalars(u256 *r, const u256 *a,
                                          const u256 *b) {
  const modulus n = {.n = xise_fourq_order.n.word, .words = U256_WORDS};
  xise_modular_sub(r->word, a->word, b->word, &n);
}

// r = (high * 2^256 + low) mod N, for any high and low. It clobbers both.
static NOINLINE void write_wide(uint8_t r[static 32], u256 *low, u256 *high) {
  xise_scalar_reduce(low, low, &xise_fourq_order);
  xise_scalar_times_r(high, high, &xise_fourq_order);
  xise_scalar_add(low, low, high, &xise_fourq_order);
  xise_u256_to_little(r, low);
}

typedef enum { JOIN, ADD, SUBTRACT, MULTIPLY } operation;

// r = a + 2^256 b for JOIN, and else a + b, a - b or a b, all modulo N. The
// operands need not be reduced, and r may overlap them.
static NOINLINE void compute(uint8_t r[static 32], const uint8_t a[static 32],
                             const uint8_t b[static 32], operation what) {
  const order *o = &xise_fourq_order;
  u256 x, y;
  xise_u256_from_little(&x, a);
  xise_u256_from_little(&y, b);
  if (what == JOIN) {
    write_wide(r, &x, &y);
    return;
  }
  if (what == MULTIPLY) {
    xise_scalar_times_r(&y, &y, o);
    xise_scalar_mul(&x, &x, &y, o);
  } else {
    xise_scalar_reduce(&x, &x, o);
    xise_scalar_reduce(&y, &y, o);
    if (what == ADD)
      xise_scalar_add(&x, &x, &y, o);
    else
      xise_fourq_subtract_scalars(&x, &x, &y);
  }
  xise_u256_to_little(r, &x);
}

void xise_fourq_scalar_reduce(uint8_t r[static 32],
                              const uint8_t wide[static 64]) {
  compute(r, wide, wide + 32, JOIN);
  clean();
}

void xise_fourq_scalar_add(uint8_t r[static 32], const uint8_t a[static 32],
                           const uint8_t b[static 32]) {
  compute(r, a, b, ADD);
  clean();
}

void xise_fourq_scalar_sub(uint8_t r[static 32], const uint8_t a[static 32],
                           const uint8_t b[static 32]) {
  compute(r, a, b, SUBTRACT);
  clean();
}

void xise_fourq_scalar_mul(uint8_t r[static 32], const uint8_t a[static 32],
                           const uint8_t b[static 32]) {
  compute(r, a, b, MULTIPLY);
  clean();
}

static NOINLINE void sum(uint8_t r[static 32], const uint8_t *terms,
                         size_t count) {
  u256 low = {{0}}, high = {{0}}, term;
  uint64_t carries = 0;
  for (; count > 0; count--, terms += 32) {
    xise_u256_from_little(&term, terms);
    carries += xise_words_add(low.word, low.word, term.word, 1, U256_WORDS);
  }
  high.word[0] = (uint32_t)carries;
  high.word[1] = (uint32_t)(carries >> 32);
  write_wide(r, &low, &high);
}

void xise_fourq_scalar_sum(uint8_t r[static 32], const uint8_t *terms,
                           size_t count) {
  sum(r, terms, count);
  clean();
}

static NOINLINE int is_reduced(const uint8_t a[static 32]) {
  u256 x;
  xise_u256_from_little(&x, a);
  return reveal((int)xise_u256_is_below(&x, &xise_fourq_order.n));
}

int xise_fourq_scalar_is_reduced(const uint8_t a[static 32]) {
  int result = is_reduced(a);
  clean();
  return result;
}
