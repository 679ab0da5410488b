// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Montgomery multiplication of numbers that are too long for one mmul.
//
// A number is split into two to four pieces, which are its digits in base
// B = 2^(32 * piece_words()). The time of an mmul is only linear in its length,
// so the pieces are as long as possible. The method is schoolbook
// multiplication of the pieces, and then Montgomery reduction a piece at a
// time.
//
// The full product of two pieces, high * B + low, takes two mmuls. With the
// modulus 0, mmul only adds and halves, which gives `high`. With the modulus
// B - 1 it gives high + low, less B - 1 if the sum reaches that.

#include "arith-mont/modular.h"

#if XISE_BACKEND == XISE_MMUL
#include "common/bytes.h"
#include "common/carry.h"

enum { MAX_PIECES = 4, AT_ONCE = FOR_SPEED ? 4 / BLOCK : 1 };

#define FOUR(x) x, x, x, x
#define THIRTY_TWO(x) FOUR(FOUR(x)), FOUR(FOUR(x))
static const ALIGNED_WORDS zeros[MMUL_WORDS] = {0};
static const ALIGNED_WORDS ones[MMUL_WORDS] = {
    THIRTY_TWO(UINT32_MAX),
#if UINTPTR_MAX > UINT32_MAX
    THIRTY_TWO(UINT32_MAX),
#endif
};

// r += a. Returns the carry. In all these helpers, `words` is a multiple of 4.
static NOINLINE uint32_t add_to(uint32_t *r, const uint32_t *a, size_t words) {
  limb carry = 0;
  NOT_UNROLLED
  for (const uint32_t *end = a + words; a != end;) {
    UNROLLED
    for (int i = 0; i < AT_ONCE; i++, r += BLOCK, a += BLOCK)
      set_limb(r, 0, limb_add(&carry, limb_at(r, 0), limb_at(a, 0)));
  }
  return (uint32_t)carry;
}

// r -= a + borrow, for a borrow of 0 or 1. Returns the borrow out.
static NOINLINE uint32_t take_from(uint32_t *r, const uint32_t *a, limb borrow,
                                   size_t words) {
  NOT_UNROLLED
  for (const uint32_t *end = a + words; a != end;) {
    UNROLLED
    for (int i = 0; i < AT_ONCE; i++, r += BLOCK, a += BLOCK)
      set_limb(r, 0, limb_sub(&borrow, limb_at(r, 0), limb_at(a, 0)));
  }
  return (uint32_t)borrow;
}

// piece += counts[0], and adds the carry out to counts[1].
static NOINLINE void propagate_carry(uint32_t *piece, uint32_t counts[static 2],
                                     size_t words) {
  limb carry = counts[0];
  NOT_UNROLLED
  for (const uint32_t *end = piece + words; piece != end;) {
    UNROLLED
    for (int i = 0; i < AT_ONCE; i++, piece += BLOCK)
      set_limb(piece, 0, limb_pass_carry(&carry, limb_at(piece, 0)));
  }
  counts[1] += (uint32_t)carry;
}

static uint32_t is_nonzero(const uint32_t *a, size_t words) {
  uint32_t bits = 0;
  NOT_UNROLLED
  for (const uint32_t *end = a + words; a != end; a += 4)
    bits |= a[0] | a[1] | a[2] | a[3];
  return xise_ct_nonzero(bits);
}

// high * 2^(32 * words) + low = a * b, for any a and b. Neither result may
// overlap an operand. B - 1 is odd, so the parity of the second mmul's result
// tells whether it has subtracted that.
static NOINLINE void multiply(uint32_t *low, uint32_t *high, const uint32_t *a,
                              const uint32_t *b, size_t words) {
  xise_mmul_words(high, a, b, zeros, words);
  xise_mmul_words(low, a, b, ones, words);
  take_from(low, high, (*low ^ *high ^ (*a & *b)) & 1, words);
}

void xise_pieces_mul(uint32_t *r, const uint32_t *a, const uint32_t *b,
                     const modulus *m, uint32_t *scratch) {
  size_t words = m->words, piece = piece_words(words), pieces = 0;
  uint32_t *t = scratch, *low = t + 2 * words, *high = low + piece;
  uint32_t *q = high + piece;
  // start[i] is the offset of piece i, and counts[i] is the sum of the carries
  // that have yet to be added to piece i of t.
  size_t start[2 * MAX_PIECES];
  uint32_t counts[2 * MAX_PIECES + 1] = {0};
  for (size_t i = 0, at = 0; i < (size_t)2 * MAX_PIECES; i++, at += piece) {
    MAKE_OPAQUE(at);
    start[i] = at;
    pieces += at < words;
  }

  // t = a * b. The products a_i * b_i fill t, and the others are added to it.
  for (size_t i = 0; i < pieces; i++)
    multiply(t + start[2 * i], t + start[2 * i + 1], a + start[i], b + start[i],
             piece);
  for (size_t i = 1; i < pieces; i++)
    for (size_t j = 0; j < i; j++) {
      multiply(low, high, a + start[i], b + start[j], piece);
      counts[i + j + 2] += add_to(t + start[i + j], low, 2 * piece);
      if (a != b)
        multiply(low, high, a + start[j], b + start[i], piece);
      counts[i + j + 2] += add_to(t + start[i + j], low, 2 * piece);
    }

  for (size_t i = 0; i < pieces; i++) {
    // Adding q * n makes piece i zero, with a carry unless it is zero already.
    multiply(q, high, t + start[i], m->inverse, piece);
    counts[i + 1] += is_nonzero(q, piece);
    xise_mmul_words(high, q, m->n, zeros, piece);
    counts[i + 2] += add_to(t + start[i + 1], high, piece);
    for (size_t j = 1; j < pieces; j++) {
      multiply(low, high, q, m->n + start[j], piece);
      counts[i + j + 2] += add_to(t + start[i + j], low, 2 * piece);
    }
    propagate_carry(t + start[i + 1], counts + i + 1, piece);
  }
  for (size_t i = pieces + 1; i < 2 * pieces; i++)
    propagate_carry(t + start[i], counts + i, piece);

  // The upper half and its carry are below 2n. Subtract n unless they are below
  // n.
  const uint32_t *upper = t + words;
  memcpy(t, upper, words * sizeof *t);
  uint32_t keep = mask_of(take_from(t, m->n, 0, words) ^ counts[2 * pieces]);
  PARTLY_UNROLLED
  for (size_t i = 0; i < words; i++)
    r[i] = t[i] ^ ((t[i] ^ upper[i]) & keep);
}

// Each Newton iteration, x = x * (n * x + 2), doubles the number of correct
// words.
void xise_pieces_find_inverse(uint32_t *inverse, const modulus *m,
                              uint32_t *scratch) {
  size_t piece = piece_words(m->words);
  uint32_t *factor = scratch, *next = factor + piece, *unused = next + piece;
  memset(inverse, 0, piece * sizeof *inverse);
  *inverse = negated_inverse_of(*m->n);
  for (size_t right = 1; right < piece; right *= 2) {
    size_t words = right == 1 ? 4 : 2 * right < piece ? 2 * right : piece;
    multiply(factor, unused, m->n, inverse, words);
    propagate_carry(factor, (uint32_t[]){2, 0}, words);
    multiply(next, unused, factor, inverse, words);
    memcpy(inverse, next, words * sizeof *inverse);
  }
}
#endif
