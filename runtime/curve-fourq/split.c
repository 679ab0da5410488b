// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Babai's rounding, without a wide multiplication. (k, 0, 0, 0) is the sum of
// the basis vectors b[i] times k share[i] / N. Integer multiples of b[i]
// decompose 0 and can be dropped, which leaves
//
//   a = the sum of r[i] b[i] / N,  where r[i] = k share[i] (mod N)
//
// This is a vector of short integers, so it is enough to compute it modulo
// 2^64. check_columns in scripts/fourq_tables.py proves the bounds for every k.

#include "curve-fourq/split.h"

#include "common/carry.h"
#include "common/multiply.h"

// sum += a * b mod 2^64. Each has two words, the low one first.
static void add_product(uint32_t *sum, const uint32_t *a, const uint32_t *b) {
  uint32_t carry = 0;
  sum[0] = multiply_add(&carry, a[0], b[0], sum[0]);
  sum[1] += carry + multiply_low(a[0], b[1]) + multiply_low(a[1], b[0]);
}

// Sets a, which must be zeros before, to the sub-scalars of any k, in two's
// complement. a0 is odd, |a0| < 2^63, and |2 aj - a0| < 2^63 for the others.
static void shorten(uint32_t a[static DIMENSIONS][2], const u256 *k) {
  const struct fourq_lattice *lattice = &xise_fourq_lattice;
  NOT_UNROLLED
  for (int i = 0; i < DIMENSIONS; i++) {
    u256 rest, negative;
    xise_scalar_mul(&rest, k, &lattice->share[i], &xise_fourq_order);
    xise_u256_sub(&negative, &rest, &xise_fourq_order.n);
    // r[i] is `rest` or rest - N, whichever has the smaller magnitude. For the
    // last vector it is the odd one instead: only that vector has an odd first
    // component, so this makes a0 odd.
    xise_u256_select(&rest, &rest, &negative,
                     i < DIMENSIONS - 1
                         ? xise_u256_is_below(&lattice->half_order, &rest)
                         : negative.word[0] & 1);
    NOT_UNROLLED
    for (int j = 0; j < DIMENSIONS; j++)
      add_product(a[j], rest.word, lattice->vector[i][j]);
  }
}

// With m = `minus`, a0 = 2^63 - 1 - 2m. Bits t with those signs stand for
// (t xor m) - m, so another sub-scalar has t = (aj + m) xor m. The bounds of
// `shorten` give 0 <= m < 2^63 and 0 <= aj + m < 2^63.
void xise_fourq_split(columns *c, const u256 *k) {
  uint32_t a[DIMENSIONS][2] = {{0}};
  shorten(a, k);
  uint32_t high = (UINT32_MAX >> 1) - a[0][1];
  c->minus[0] = ~a[0][0] >> 1 | high << 31;
  c->minus[1] = high >> 1;
  for (int j = 0; j < IMAGES; j++) {
    uint32_t carry = 0;
    for (int i = 0; i < 2; i++)
      c->takes[j][i] =
          add_carry(&carry, a[1 + j][i], c->minus[i]) ^ c->minus[i];
  }
}
