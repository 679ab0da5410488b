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
  NOT_UNROLLED
  for (int i = 0; i < f->tap_count; i++)
    add_at(sum, place + f->taps[i], word);
}

// r = wide mod the field's polynomial, a word at a time from the top. `wide` is
// a product of two elements, in 2 * gf2_words(f) words, and is overwritten.
static NOINLINE void reduce(const gf2_field *f, uint32_t *r, uint32_t *wide) {
  int top = f->degree >> 5, bits = f->degree & 31;
  NOT_UNROLLED
  for (int i = f->degree >> 4; i > top; i--)
    fold(f, wide, 32 * i - f->degree, wide[i]);
  fold(f, wide, 0, wide[top] >> bits);
  r[top] = wide[top] & ((UINT32_C(1) << bits) - 1);
  NOT_UNROLLED
  for (int i = 0; i < top; i++)
    r[i] = opaque(wide[i]);
}
// NOLINTEND(clang-analyzer-core.*)

// Karatsuba's identity on each pair of words. With d_i = a_i * b_i,
//
//   a_i * b_j + a_j * b_i = (a_i + a_j) * (b_i + b_j) + d_i + d_j.
//
// So d_i is added at each of the word positions i to i + words - 1, which the
// first two loops do with a running xor. The last adds the pairs' products.
void xise_gf2_mul(const gf2_field *f, uint32_t *a, const uint32_t *b) {
  size_t words = gf2_words(f);
  uint32_t wide[2 * GF2_MAX_WORDS], window = 0, carried = 0;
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
    for (size_t j = 0; j < i; j++) {
      uint64_t product = carryless(a[i] ^ a[j], b[i] ^ b[j]);
      wide[i + j] ^= (uint32_t)product;
      wide[i + j + 1] ^= (uint32_t)(product >> 32);
    }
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
    wide[2 * i] = spread(a[i] & 0xffff);
    wide[2 * i + 1] = spread(a[i] >> 16);
  }
  reduce(f, a, wide);
}

#endif
