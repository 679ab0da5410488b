// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Schoolbook multiplication and Montgomery reduction in strips. A strip keeps a
// few limbs of one operand in registers, with as many limbs of a running sum,
// and scans the other operand. So most multiplications of limbs need no load
// and no store.
//
// A limb is BLOCK words, and B = 2^(32 * BLOCK). `limbs` is the width of a
// strip, and a constant. `words` is a multiple of limbs * BLOCK. t has
// 2 * words words, and overlaps no other argument.

#ifndef XISE_MONT_STRIPS_H
#define XISE_MONT_STRIPS_H

#include "arith-mont/modular.h"

// Each back end supplies the type strip_limb, a few operations on it, and
// these:
//
// step(sum, held, limbs, x, t)
//   With u = sum + held * x + t, sets sum = u / B and returns u mod B. sum and
//   held have `limbs` limbs, and x and t have one.
// add_limbs(t, sum, limbs, carry)
//   t += sum + carry on `limbs` limbs. Returns the carry out. Both are 0 or 1.
// add_diagonal(t, a, words, limbs)
//   t = 2 * t + the sum of a_i^2 * B^(2 * i) over a's limbs, which must fit.
// finish(r, t, carry, n, words, limbs)
//   r = (carry * R + t's upper half) mod n, for a value below 2n. It
//   overwrites t's lower half.
#if XISE_BACKEND == XISE_CRF
#include "arith-mont/strips_crf.h"
#else
#include "arith-mont/strips_portable.h"
#endif

static INLINED void load_limbs(strip_limb *r, const uint32_t *a, int limbs) {
  UNROLLED
  for (int i = 0; i < limbs; i++)
    r[i] = load_limb(a + i * BLOCK);
}

static INLINED void store_limbs(uint32_t *r, const strip_limb *a, int limbs) {
  UNROLLED
  for (int i = 0; i < limbs; i++)
    store_limb(r + i * BLOCK, a[i]);
}

static INLINED void clear_limbs(strip_limb *r, int limbs) {
  UNROLLED
  for (int i = 0; i < limbs; i++)
    r[i] = zero_limb();
}

static INLINED void clear_words(uint32_t *t, size_t words, int limbs) {
  strip_limb zeros[MAX_LIMBS];
  clear_limbs(zeros, limbs);
  const uint32_t *end = t + words;
  NOT_UNROLLED
  do {
    store_limbs(t, zeros, limbs);
    t += limbs * BLOCK;
    if (XISE_BACKEND != XISE_CRF)
      MAKE_OPAQUE(t);
  } while (t != end);
}

// Adds sum + held * (the limbs from x up to `end`) to as many limbs of t, and
// leaves the part above them in sum. Returns the address after those limbs.
static INLINED uint32_t *stream(uint32_t *t, strip_limb *sum,
                                const strip_limb *held, int limbs,
                                const uint32_t *x, const uint32_t *end) {
  NOT_UNROLLED
  while (x != end) {
    UNROLLED
    for (int i = 0; i < STEPS_PER_ITERATION(limbs); i++, x += BLOCK, t += BLOCK)
      store_limb(t, step(sum, held, limbs, load_limb(x), load_limb(t)));
  }
  return t;
}

// t = a * b, for any a and b.
static INLINED void multiply_in_strips(uint32_t *t, const uint32_t *a,
                                       const uint32_t *b, size_t words,
                                       int limbs) {
  strip_limb held[MAX_LIMBS], sum[MAX_LIMBS];
  const uint32_t *end = a + words;
  clear_words(t, words, limbs);
  NOT_UNROLLED
  do {
    load_limbs(held, a, limbs);
    clear_limbs(sum, limbs);
    store_limbs(stream(t, sum, held, limbs, b, b + words), sum, limbs);
    a += limbs * BLOCK;
    t += limbs * BLOCK;
  } while (a != end);
}

// t = a^2, for any a. Each product of two different limbs is computed once, and
// add_diagonal doubles them. A strip starts with the products among the limbs
// that it holds.
static INLINED void square_in_strips(uint32_t *t, const uint32_t *a,
                                     size_t words, int limbs) {
  strip_limb held[MAX_LIMBS], sum[MAX_LIMBS];
  const uint32_t *x = a, *end = a + words;
  uint32_t *at = t;
  clear_words(t, words, limbs);
  NOT_UNROLLED
  do {
    load_limbs(held, x, limbs);
    clear_limbs(sum, limbs);
    UNROLLED
    for (int i = 1; i < limbs; i++)
      store_limb(at + i * BLOCK,
                 step(sum, held, i, held[i], load_limb(at + i * BLOCK)));
    x += limbs * BLOCK;
    store_limbs(stream(at + limbs * BLOCK, sum, held, limbs, x, end), sum,
                limbs);
    at += 2 * limbs * BLOCK;
  } while (x != end);
  add_diagonal(t, a, words, limbs);
}

// Montgomery reduction: r = t / R mod n, for t < n * R. It overwrites t.
// A strip first holds n's lowest limbs, and finds the q for which adding q * n
// makes that many limbs of t zero. Then it holds q, and scans the rest of n.
static INLINED void reduce_in_strips(uint32_t *r, uint32_t *t, const modulus *m,
                                     size_t words, int limbs) {
  strip_limb held[MAX_LIMBS], sum[MAX_LIMBS];
  const uint32_t *n = m->n;
  uint32_t *at = t, carry = 0;
  NOT_UNROLLED
  do {
    strip_limb inverse = load_limb(m->inverse);
    uint32_t *factor = at;
    load_limbs(held, n, limbs);
    clear_limbs(sum, limbs);
    NOT_UNROLLED
    while (at != factor + limbs * BLOCK) {
      UNROLLED
      for (int i = 0; i < STEPS_PER_ITERATION(limbs); i++, at += BLOCK) {
        strip_limb low = load_limb(at),
                   q = low_product(low_total(sum[0], low), inverse);
        step(sum, held, limbs, q, low);
        store_limb(at, q);
      }
    }
    uint32_t *top = at;
    if (words != (size_t)limbs * BLOCK) {
      load_limbs(held, factor, limbs);
      top = stream(at, sum, held, limbs, n + limbs * BLOCK, n + words);
    }
    carry = add_limbs(top, sum, limbs, carry);
  } while (at != t + words);
  finish(r, t, carry, n, words, limbs);
}

#endif
