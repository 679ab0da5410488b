// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Fixed-window exponentiation, in constant time. Every window costs a
// multiplication, even if it is zero, and reads the whole table.

#include "arith-bn/ring.h"
#include "common/bytes.h"
#include "common/carry.h"

// Returns the width in bits of the fastest window whose table fits `table`
// words, or 1 if none fits. Where a multiplication is one mmul, reading the
// table is slow in comparison, so the width is at most 3.
static unsigned window_for(size_t words, size_t exponent_len, size_t table) {
  unsigned width = exponent_len <= 3                          ? 2
                   : exponent_len <= 12 || is_one_mmul(words) ? 3
                   : exponent_len <= 64 || words <= 32        ? 4
                                                              : 5;
  while (width > 1 && number_words(words) << width > table)
    width--;
  return width;
}

size_t xise_power_room(size_t used, size_t words, size_t exponent_len,
                       size_t limit) {
  size_t size = number_words(words), before = used - size;
  size_t table = before < limit ? limit - before : 0;
  return before + (size << window_for(words, exponent_len, table));
}

// r = entry `index` of a table from prepare_table, which ends at `end`. It has
// an even number of entries, of `size` words each, and all of them are read.
static NOINLINE void look_up(uint32_t *r, const uint32_t *table,
                             const uint32_t *end, size_t size, uint32_t index) {
  NOT_UNROLLED
  for (const uint32_t *last = table + size; table != last;
       table += COLUMN, r += COLUMN) {
    // Negative for the entries 0 to index, and not for the later ones.
    limb passed = ~(limb)index;
#if XISE_BACKEND == XISE_CRF
    xise_crf_t found[COLUMN / BLOCK];
    UNROLLED
    for (int i = 0; i < COLUMN / BLOCK; i++)
      found[i] = xise_crf_zext(0);
    NOT_UNROLLED
    for (const uint32_t *entry = table; entry < end;) {
      UNROLLED
      for (int twice = 0; twice < 2; twice++, entry += size) {
        xise_crf_set_carry(passed >> 31);
        passed = opaque(passed + 1);
        UNROLLED
        for (int i = 0; i < COLUMN / BLOCK; i++)
          found[i] = xise_crf_sel(xise_crf_ld(entry + i * BLOCK), found[i]);
      }
    }
    UNROLLED
    for (int i = 0; i < COLUMN / BLOCK; i++)
      xise_crf_st(r + i * BLOCK, found[i]);
#else
    limb found[COLUMN / LIMB_WORDS] = {0};
    NOT_UNROLLED
    for (const uint32_t *entry = table; entry < end;) {
      UNROLLED
      for (int twice = 0; twice < 2; twice++, entry += size) {
        MAKE_OPAQUE(entry);
        limb mask = limb_mask(passed >> (LIMB_BITS - 1));
        passed = limb_opaque(passed + 1);
        UNROLLED
        for (int i = 0; i < COLUMN / LIMB_WORDS; i++)
          found[i] = limb_opaque(found[i] ^ (limb_at(entry, i) & mask));
      }
    }
    UNROLLED
    for (int i = 0; i < COLUMN / LIMB_WORDS; i++)
      set_limb(r, i, found[i]);
#endif
  }
}

// Replaces each entry but the first by its xor with the one before, so that the
// xor of the entries 0 to i is the original entry i. A masked xor costs two
// operations, where a selection costs three. The CRF selects in one, so its
// table stays as it is.
static void prepare_table(uint32_t *table, uint32_t *end, size_t size) {
  if (XISE_BACKEND == XISE_CRF)
    return;
  for (uint32_t *word = end - 1; word >= table + size; word--)
    *word ^= *(word - size);
}

// The exponent's digit of 256^weight, or 0 beyond its length.
static uint32_t byte_of(span exponent, size_t weight) {
  return weight < exponent.len ? exponent.bytes[exponent.len - 1 - weight] : 0;
}

void xise_ring_power(const ring *z, uint32_t *x, span exponent,
                     size_t exponent_len, const room *free) {
  const modulus *m = &z->m;
  size_t size = number_words(m->words);
  uint32_t *table = z->r_squared;
  unsigned width =
      window_for(m->words, exponent_len, (size_t)(free->end - table));
  uint32_t *end = table + (size << width);

  // Entry i is x^i in Montgomery form, and entry 0 is R = r_squared / R.
  memset(table + m->words, 0,
         (size_t)(end - table - (ptrdiff_t)m->words) * sizeof *x);
  xise_modular_divide_by_r(table, table, m, z->spare, z->scratch);
  memcpy(table + size, x, m->words * sizeof *x);
  for (uint32_t *root = table + size, *entry = root + size; entry != end;
       root += size, entry += 2 * size) {
    MAKE_OPAQUE(root);
    MAKE_OPAQUE(entry);
    xise_modular_square(entry, root, m, z->scratch);
    ring_mul(z, entry + size, entry, x);
  }
  prepare_table(table, end, size);

  // The windows start at multiples of the width. This finds the top one's
  // position as a byte and a bit, since a count of bits might overflow.
  size_t byte = 0;
  unsigned bit = 0;
  while (byte + (bit + width) / 8 < exponent_len) {
    byte += (bit + width) / 8;
    bit = (bit + width) % 8;
  }
  for (uint32_t *found = x;; found = z->spare) {
    uint32_t bits = byte_of(exponent, byte + 1) << 8 | byte_of(exponent, byte);
    look_up(found, table, end, size, bits >> bit & ((1U << width) - 1));
    if (found != x)
      ring_mul(z, x, x, found);
    if (byte == 0 && bit == 0)
      return;
    byte -= bit < width;
    bit = (bit - width) % 8;
    for (unsigned i = 0; i < width; i++)
      xise_modular_square(x, x, m, z->scratch);
  }
}
