// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Montgomery arithmetic modulo any odd n > 1, with R = 2^(32 * words).
//
// A number is an array of `words` words, least significant first, so "any a"
// means a < R. A result that is "mod n" is fully reduced. A result may be the
// same array as an operand. The time depends on `words`, but on no value, not
// even on n. Where NEEDS_ALIGNMENT is set, every array must be aligned as
// ALIGNED_WORDS.
//
// `scratch` is an ALIGNED_WORDS array that overlaps no other argument, and has
// SCRATCH_WORDS(words) words unless a function says otherwise. Secrets are left
// in it, for the caller to wipe.

#ifndef XISE_MONT_MODULAR_H
#define XISE_MONT_MODULAR_H

#include "common/backend.h"
#include "common/compiler.h"
#include "common/limb.h"

// The words in a block, which is the multiplier of one row of a schoolbook
// multiplication. Every length is a multiple of it.
#if XISE_BACKEND == XISE_CRF
#define BLOCK 4
#elif XISE_BACKEND == XISE_MWORD
#define BLOCK 8
#else
#define BLOCK (LIMB_BITS / 32)
#endif

// One mmul multiplies numbers of up to MMUL_WORDS words. Each length needs its
// own instruction, or in partial mode its own loop, so only the multiples of
// MMUL_STEP are provided.
enum { MMUL_WORDS = 8 * sizeof(uintptr_t) };
#ifdef XISE_MMUL_PARTIAL
#define MMUL_STEP 4
#else
#define MMUL_STEP 2
#endif

typedef struct {
  // r_squared = R^2 mod n. `inverse` is the low inverse_words() words of
  // -1 / n mod R.
  const uint32_t *n, *r_squared, *inverse;
  // A value that modular_words() returns, up to 128.
  size_t words;
} modulus;

// Rounds a number of words up to a length that the back end supports.
static inline size_t modular_words(size_t at_least) {
  size_t step = BLOCK;
  if (XISE_BACKEND == XISE_MMUL)
    step = at_least <= 32 ? MMUL_STEP : 16;
  return (at_least + step - 1) & (0 - step);
}

static inline int is_one_mmul(size_t words) {
  return XISE_BACKEND == XISE_MMUL && words <= MMUL_WORDS;
}

// A number that is too long for one mmul is split into two to four pieces of
// this many words each.
static inline size_t piece_words(size_t words) {
  return words <= (size_t)2 * MMUL_WORDS ? words / 2
         : words == 96                   ? 32
                                         : words / 4;
}

static inline size_t inverse_words(size_t words) {
  return is_one_mmul(words)          ? 0
         : XISE_BACKEND == XISE_MMUL ? piece_words(words)
                                     : BLOCK;
}

// Returns -1 / n mod 2^32, for an odd n. -n is correct modulo 8, and each
// Newton iteration doubles the number of correct bits.
static inline uint32_t negated_inverse_of(uint32_t n) {
  uint32_t x = 0 - n;
  for (int bits = 3; bits < 32; bits *= 2)
    x = multiply_low(x, multiply_low(n, x) + 2);
  return x;
}

#define ALIGNED_WORDS                                                          \
  _Alignas(XISE_BACKEND == XISE_CRF ? 16 : sizeof(uintptr_t)) uint32_t
#define NEEDS_ALIGNMENT                                                        \
  (XISE_WIDE_LIMBS || (XISE_BACKEND == XISE_MMUL && UINTPTR_MAX > UINT32_MAX))
#define ROW_SCRATCH_WORDS(words) ((words) + 3 * BLOCK)
#define SCRATCH_WORDS(words)                                                   \
  (XISE_BACKEND == XISE_MMUL && (size_t)(words) > MMUL_WORDS                   \
       ? 2 * (size_t)(words) + 3 * (size_t)MMUL_WORDS                          \
   : XISE_BACKEND == XISE_MWORD || (words) < 3 * BLOCK                         \
       ? (size_t)ROW_SCRATCH_WORDS(words)                                      \
       : 2 * (size_t)(words))

// r = a * b / R mod n, for any a and for b < n. It does not use m->r_squared.
void xise_modular_mul(uint32_t *r, const uint32_t *a, const uint32_t *b,
                      const modulus *m, uint32_t *scratch);

// r = a^2 / R mod n, for a < n, in up to a quarter less time than the above.
void xise_modular_square(uint32_t *r, const uint32_t *a, const modulus *m,
                         uint32_t *scratch);

// xise_modular_mul in the least code, and with only ROW_SCRATCH_WORDS(words) of
// scratch. It needs one block of m->inverse, which a modulus for mmul may lack.
void xise_modular_mul_by_rows(uint32_t *r, const uint32_t *a, const uint32_t *b,
                              const modulus *m, uint32_t *scratch);

// r = (a + b) mod n and r = (a - b) mod n, for a, b < n. They use only m->n and
// m->words, and n may be even.
void xise_modular_add(uint32_t *r, const uint32_t *a, const uint32_t *b,
                      const modulus *m);
void xise_modular_sub(uint32_t *r, const uint32_t *a, const uint32_t *b,
                      const modulus *m);

// Whether inversion takes its multiplications from mmul.
#define INVERTS_BY_MMUL                                                        \
  (XISE_BACKEND == XISE_MMUL && !XISE_USE_MULTIPLIER && !XISE_SMALL)

#if INVERTS_BY_MMUL
// For invert_mmul.c: the batches in a round, which may be one more in the last,
// and the lengths of a round's two kinds of arrays.
#define ROUND_BATCHES(words) LESSER((words) - 2, (words) > MMUL_WORDS ? 14 : 10)
#define ROUND_LOW_WORDS(batches) FOR_MMUL(2 * (batches))
#define ROUND_PACKED_WORDS(batches) FOR_MMUL(GREATER(batches, 4) + 2)
#define FOR_MMUL(words) (((words) + MMUL_STEP - 1) / MMUL_STEP * MMUL_STEP)
#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) < (b) ? (b) : (a))
#define ROUND_SCRATCH_WORDS(words, low, packed)                                \
  (4 * (words) + 2 * (low) + 2 * (packed) +                                    \
   GREATER(3 * (packed), (words) + GREATER(low, SCRATCH_WORDS(words))))
#define INVERT_SCRATCH_WORDS(words)                                            \
  ROUND_SCRATCH_WORDS((size_t)(words),                                         \
                      ROUND_LOW_WORDS(ROUND_BATCHES((size_t)(words)) + 1),     \
                      ROUND_PACKED_WORDS(ROUND_BATCHES((size_t)(words)) + 1))
enum { MIN_INVERT_WORDS = 4 };
#else
#define INVERT_SCRATCH_WORDS(words) (4 * (words) + 20)
enum { MIN_INVERT_WORDS = 1 };
#endif

// r = 1 / a mod n, for a < n. These are plain integers, not in Montgomery form.
// Returns 1, or 0 with r = 0 if gcd(a, n) is not 1. That answer is as secret as
// a. It needs at least MIN_INVERT_WORDS words and INVERT_SCRATCH_WORDS(words)
// of scratch, and does not use m->r_squared. For a prime n on a core with mword
// but no multiplier, a^(n - 2) is faster.
uint32_t xise_modular_invert(uint32_t *r, const uint32_t *a, const modulus *m,
                             uint32_t *scratch);

#if INVERTS_BY_MMUL
// The same by the given multiplication. For up to MMUL_WORDS words,
// modular_mmul links less code than xise_modular_mul.
typedef void multiplication(uint32_t *r, const uint32_t *a, const uint32_t *b,
                            const modulus *m, uint32_t *scratch);
uint32_t xise_invert_with(uint32_t *r, const uint32_t *a, const modulus *m,
                          uint32_t *scratch, multiplication *multiply);
#endif

// result = 2^k / a mod n, for an odd n and 0 < a < n. Returns k, which is below
// twice the bits of n. It overwrites `spare`, and turns both n and a into their
// gcd, which must be 1 for the result to hold. The time depends on both.
int32_t xise_almost_invert_vartime(uint32_t *result, uint32_t *n, uint32_t *a,
                                   uint32_t *spare, size_t words);

// r = (carry * R + a) mod n, for a value below 2n and a carry of 0 or 1. It
// uses only m->n and m->words, and n may be even.
void xise_modular_reduce(uint32_t *r, const uint32_t *a, uint32_t carry,
                         const modulus *m);

// r = (a + take_b * b) mod R, where take_b is 0 or 1. Returns the carry. Except
// with mword, `words` must be a multiple of BLOCK here and in xise_words_sub.
uint32_t xise_words_add(uint32_t *r, const uint32_t *a, const uint32_t *b,
                        uint32_t take_b, size_t words);

// r = (a - b) mod R. Returns the borrow: 1 if a < b, and else 0.
uint32_t xise_words_sub(uint32_t *r, const uint32_t *a, const uint32_t *b,
                        size_t words);

// r = (a * b + small) mod 2^(32 * BLOCK), for numbers of one block.
void xise_block_mul(uint32_t *r, const uint32_t *a, const uint32_t *b,
                    uint32_t small);

#if XISE_BACKEND == XISE_MMUL
// r = a * b / R mod n by one mmul, for any a and for b < n. `words` is at most
// MMUL_WORDS, and comes from modular_words() or piece_words(). pieces.c also
// relies on what the instruction gives for n = 0 and n = R - 1, with any b.
void xise_mmul_words(uint32_t *r, const uint32_t *a, const uint32_t *b,
                     const uint32_t *n, size_t words);

// xise_modular_mul for up to MMUL_WORDS words. It uses no scratch.
static inline void modular_mmul(uint32_t *r, const uint32_t *a,
                                const uint32_t *b, const modulus *m,
                                uint32_t *scratch) {
  (void)scratch;
  xise_mmul_words(r, a, b, m->n, m->words);
}

// xise_modular_mul for more than MMUL_WORDS words. It is faster if a and b are
// the same pointer.
void xise_pieces_mul(uint32_t *r, const uint32_t *a, const uint32_t *b,
                     const modulus *m, uint32_t *scratch);

// inverse = -1 / n mod 2^(32 * piece_words(words)), as xise_pieces_mul needs.
void xise_pieces_find_inverse(uint32_t *inverse, const modulus *m,
                              uint32_t *scratch);
#endif

#endif
