// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Numbers modulo a curve's p or n, in Montgomery form and in constant time. A
// result may be the same array as an operand.

#ifndef XISE_EC_FIELD_H
#define XISE_EC_FIELD_H

#include <xise/ec.h>

#include "mont/modular.h"

// modular_words() of the longest number.
enum {
  EC_STEP = XISE_BACKEND == XISE_MMUL ? MMUL_STEP : BLOCK,
  EC_WORDS = ((XISE_EC_MAX_BYTES + 3) / 4 + EC_STEP - 1) / EC_STEP * EC_STEP
};

// The CRF has code for each length, which keeps a whole product in registers.
#define FIXED_LENGTHS (XISE_BACKEND == XISE_CRF && !XISE_SMALL)

typedef struct field field;

#if FIXED_LENGTHS
typedef void binary(const field *f, uint32_t *r, const uint32_t *a,
                    const uint32_t *b);
typedef void unary(const field *f, uint32_t *r, const uint32_t *a);

// A curve points to its own, so that a program links no other.
struct xise_ec_arithmetic {
  size_t words;
  binary *mul, *add, *sub;
  unary *square, *half;
};

extern const struct xise_ec_arithmetic xise_ec_crf_2, xise_ec_crf_3,
    xise_ec_crf_4, xise_ec_crf_5;
#define ARITHMETIC(blocks) (&xise_ec_crf_##blocks)
#else
#define ARITHMETIC(blocks) NULL
#endif

struct field {
#if FIXED_LENGTHS
  struct xise_ec_arithmetic fixed;
#endif
  modulus m;
  ALIGNED_WORDS n[EC_WORDS];
  ALIGNED_WORDS inverse[BLOCK];
  ALIGNED_WORDS r_squared[EC_WORDS];
  ALIGNED_WORDS one[EC_WORDS];
};

// The operands are below n, but for the first of a product, which may be any.
#if FIXED_LENGTHS
#define xise_ec_mul(f, r, a, b) (f)->fixed.mul(f, r, a, b)
#define xise_ec_add(f, r, a, b) (f)->fixed.add(f, r, a, b)
#define xise_ec_sub(f, r, a, b) (f)->fixed.sub(f, r, a, b)
#define xise_ec_square(f, r, a) (f)->fixed.square(f, r, a)
#define xise_ec_half(f, r, a) (f)->fixed.half(f, r, a)
#else
void xise_ec_mul(const field *f, uint32_t *r, const uint32_t *a,
                 const uint32_t *b);
void xise_ec_half(const field *f, uint32_t *r, const uint32_t *a);
#define xise_ec_add(f, r, a, b) xise_modular_add(r, a, b, &(f)->m)
#define xise_ec_sub(f, r, a, b) xise_modular_sub(r, a, b, &(f)->m)
#define xise_ec_square(f, r, a) xise_ec_mul(f, r, a, a)
#endif

// Modulo p, and modulo n with room for a number below p.
void xise_ec_modulo_p(field *f, const xise_ec_curve *curve);
void xise_ec_modulo_n(field *f, const xise_ec_curve *curve);

// A plain number of EC_WORDS from big-endian bytes, and back.
void xise_ec_read(uint32_t *r, const uint8_t *bytes, size_t len);
void xise_ec_write(uint8_t *bytes, size_t len, const uint32_t *a);

// The same with Montgomery's form, for an r of EC_WORDS. Any number that fits
// the field's words is reduced.
void xise_ec_decode(const field *f, uint32_t *r, const uint8_t *bytes,
                    size_t len);
void xise_ec_encode(const field *f, uint8_t *bytes, size_t len,
                    const uint32_t *a);

void xise_ec_copy(const field *f, uint32_t *r, const uint32_t *a);
void xise_ec_copy_if(const field *f, uint32_t *r, const uint32_t *a,
                     uint32_t bit);

// These return 0 or 1.
uint32_t xise_ec_is_zero(const field *f, const uint32_t *a);
uint32_t xise_ec_is_equal(const field *f, const uint32_t *a, const uint32_t *b);

// r = a^(exponent >> shift), for a public exponent. r is not a.
void xise_ec_power(const field *f, uint32_t *restrict r, const uint32_t *a,
                   const uint32_t *exponent, int shift);

// a = 1 / a, modulo a prime.
void xise_ec_invert(const field *f, uint32_t *a);

static inline uint32_t bit_of(const uint32_t *a, int place) {
  return a[place >> 5] >> (place & 31) & 1;
}

// The factors of two in the modulus less 1.
static inline int twos_of(const field *f) {
  int twos = 1;
  while (!bit_of(f->n, twos))
    twos++;
  return twos;
}

#endif
