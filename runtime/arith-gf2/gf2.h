// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Binary fields, and their elements in memory. An element is an array of words,
// least significant first, whose bit i is the coefficient of x^i.

#ifndef XISE_GF2_H
#define XISE_GF2_H

#include <stddef.h>

#include "common/backend.h"

enum { GF2_MAX_WORDS = 9 };

// The field modulo x^degree + x^taps[0] + ... + 1, with tap_count middle terms.
// `poly` is that whole polynomial in words. The degree is odd, and is at least
// 32 above every tap.
typedef struct {
  int degree, tap_count;
  uint8_t taps[3];
  uint32_t poly[GF2_MAX_WORDS];
} gf2_field;

// The members before `poly`, for every field that there is. products.c has a
// case for each.
#define GF2_83 83, 3, {7, 4, 2}
#define GF2_163 163, 3, {7, 6, 3}
#define GF2_233 233, 1, {74}
#define GF2_283 283, 3, {12, 7, 5}

// GF(2^83), which the genus-2 curves and the composite field build on.
extern const gf2_field xise_gf2_83;
enum { WORDS_OF_83 = 3, BYTES_OF_83 = 11 };

static inline size_t gf2_bytes(const gf2_field *f) {
  return (size_t)f->degree / 8 + 1;
}

static inline size_t gf2_words(const gf2_field *f) {
  return (size_t)f->degree / 32 + 1;
}

// Reads gf2_bytes() big-endian bytes into `words` >= gf2_words() words. Returns
// 1 if their degree is below the field's, and else 0. It does not reduce them.
uint32_t xise_gf2_read(const gf2_field *f, uint32_t *r, size_t words,
                       const uint8_t *bytes);

// Writes an element as gf2_bytes() big-endian bytes.
void xise_gf2_write(const gf2_field *f, uint8_t *bytes, const uint32_t *a);

// Wipes the MALU's registers, so that they keep no operand or result.
void xise_gf2_clear_unit(void);

#endif
