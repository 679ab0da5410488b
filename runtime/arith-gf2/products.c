// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-gf2/products.h"

#include "common/carryless.h"

#if !XISE_USE_MALU

// The analyser does not know that a degree is at least 32, and so reports reads
// of words that were never written.
// NOLINTBEGIN(clang-analyzer-core.*)
// sum += word * x^place. It accesses two words, whatever the place.
static INLINED void add_at(uint32_t *sum, int place, uint32_t word) {
  sum[place >> 5] ^= word << (place & 31);
  sum[(place >> 5) + 1] ^= word >> 1 >> (~place & 31);
}

// sum += word * x^place * (the field's polynomial less x^degree), which is
// congruent to word * x^(degree + place).
static INLINED void fold(const gf2_field *f, uint32_t *sum, int place,
                         uint32_t word) {
  add_at(sum, place, word);
  UNROLLED
  for (int i = 0; i < f->tap_count; i++)
    add_at(sum, place + f->taps[i], word);
}

// r = wide mod the field's polynomial, a word at a time from the top. `wide` is
// a product of two elements, in 2 * gf2_words(f) words, and is overwritten.
static INLINED void reduce_in(const gf2_field *f, uint32_t *restrict r,
                              uint32_t *restrict wide) {
  int top = f->degree >> 5, bits = f->degree & 31;
  UNROLLED
  for (int i = f->degree >> 4; i > top; i--)
    fold(f, wide, 32 * i - f->degree, wide[i]);
  fold(f, wide, 0, wide[top] >> bits);
  r[top] = wide[top] & ((UINT32_C(1) << bits) - 1);
  UNROLLED
  for (int i = 0; i < top; i++)
    r[i] = opaque(wide[i]);
}
// NOLINTEND(clang-analyzer-core.*)

// Fast code has a copy for each field, with constant shifts.
static NOINLINE void reduce(const gf2_field *f, uint32_t *restrict r,
                            uint32_t *restrict wide) {
#if FOR_SPEED
  switch (f->degree) {
  case 83:
    reduce_in(&(const gf2_field){GF2_83, {0}}, r, wide);
    break;
  case 163:
    reduce_in(&(const gf2_field){GF2_163, {0}}, r, wide);
    break;
  case 233:
    reduce_in(&(const gf2_field){GF2_233, {0}}, r, wide);
    break;
  default:
    reduce_in(&(const gf2_field){GF2_283, {0}}, r, wide);
  }
#else
  reduce_in(f, r, wide);
#endif
}

// sum += product, in two words.
static ALWAYS_INLINE void add_product(uint32_t *sum, uint64_t product) {
  sum[0] ^= (uint32_t)product;
  sum[1] ^= (uint32_t)(product >> 32);
}

// Karatsuba's identity on each pair of words. With d_i = a_i * b_i,
//
//   a_i * b_j + a_j * b_i = (a_i + a_j) * (b_i + b_j) + d_i + d_j.
//
// So d_i is added at each of the word positions i to i + words - 1, which the
// first two loops do with a running xor. The last adds the pairs' products.
static ALWAYS_INLINE void multiply_by_pairs(uint32_t *wide, const uint32_t *a,
                                            const uint32_t *b, size_t words) {
  uint32_t window = 0, carried = 0;
  NOT_UNROLLED
  for (size_t i = 0; i < words; i++) {
    uint64_t product = carryless(a[i], b[i]);
    window ^= (uint32_t)product ^ carried;
    carried = (uint32_t)(product >> 32);
    wide[i] = window;
  }
  window ^= carried;
  NOT_UNROLLED
  for (size_t i = 0; i < words; i++)
    wide[words + i] = window ^ wide[i];

  NOT_UNROLLED
  for (size_t i = 1; i < words; i++) {
    NOT_UNROLLED
    for (size_t j = 0; j < i; j++)
      add_product(wide + i + j, carryless(a[i] ^ a[j], b[i] ^ b[j]));
  }
}

// The schoolbook method, for a constant number of words. With Zbkc a product
// costs no more than the additions that would save it.
static ALWAYS_INLINE void multiply_by_columns(uint32_t *restrict wide,
                                              const uint32_t *a,
                                              const uint32_t *b, int words) {
  uint32_t carried = 0;
  UNROLLED
  for (int column = 0; column < 2 * words - 1; column++) {
    uint32_t sum[2] = {carried, 0};
    UNROLLED
    for (int i = 0; i < words; i++)
      if (i <= column && column - i < words)
        add_product(sum, carryless(a[i], b[column - i]));
    wide[column] = sum[0];
    carried = sum[1];
  }
  wide[2 * words - 1] = carried;
}

void xise_gf2_mul(const gf2_field *f, uint32_t *a, const uint32_t *b) {
  uint32_t wide[2 * GF2_MAX_WORDS];
  size_t words = gf2_words(f);
  // The cases are the lengths of the library's fields.
  switch (USES_ZBKC && FOR_SPEED ? words : 0) {
  case 3:
    multiply_by_columns(wide, a, b, 3);
    break;
  case 6:
    multiply_by_columns(wide, a, b, 6);
    break;
  case 8:
    multiply_by_columns(wide, a, b, 8);
    break;
  case 9:
    multiply_by_columns(wide, a, b, 9);
    break;
  default:
    multiply_by_pairs(wide, a, b, words);
  }
  reduce(f, a, wide);
}

// Moves bit i of x < 2^16 to bit 2 * i, which squares it as a polynomial.
static INLINED uint32_t spread(uint32_t x) {
  x = (x | opaque(x << 8)) & 0x00ff00ff;
  x = (x | x << 4) & 0x0f0f0f0f;
  x = (x | x << 2) & 0x33333333;
  return (x | x << 1) & 0x55555555;
}

void xise_gf2_square(const gf2_field *f, uint32_t *a) {
  uint32_t wide[2 * GF2_MAX_WORDS];
  NOT_UNROLLED
  for (size_t i = 0; i < gf2_words(f); i++) {
    uint64_t square =
        USES_ZBKC ? carryless(a[i], a[i])
                  : (uint64_t)spread(a[i] >> 16) << 32 | spread(a[i] & 0xffff);
    wide[2 * i] = (uint32_t)square;
    wide[2 * i + 1] = (uint32_t)(square >> 32);
  }
  reduce(f, a, wide);
}

#endif
