// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arithmetic modulo a curve's prime p or its order n, for a modulus that is
// known only at run time. Below, n is that modulus and R = 2^(32 * m.words).
//
// A number has m.words words, least significant first, and x is held in
// Montgomery form as x * R mod n. Operands must be below n, and results are. A
// result may be the same array as an operand, and the time depends on no
// operand's value. Each function states its exceptions to these rules.

#ifndef XISE_EC_FIELD_H
#define XISE_EC_FIELD_H

#include <xise/ec.h>

#include "arith-mont/convert.h"
#include "common/carry.h"

// modular_words() of the longest number.
enum {
  EC_STEP = XISE_BACKEND == XISE_MMUL ? MMUL_STEP : BLOCK,
  EC_WORDS = ((XISE_EC_MAX_BYTES + 3) / 4 + EC_STEP - 1) / EC_STEP * EC_STEP
};

typedef struct field field;
typedef void binary(const field *f, uint32_t *r, const uint32_t *a,
                    const uint32_t *b);
typedef void unary(const field *f, uint32_t *r, const uint32_t *a);

// The operations for numbers of `words` words, or of any length if that is 0. A
// curve points to the table that it needs, so that a program links no other.
struct xise_ec_arithmetic {
  size_t words;
  binary *mul, *add, *sub;
  unary *square, *half;
};

extern const struct xise_ec_arithmetic xise_ec_any_length, xise_ec_eight_words,
    xise_ec_twelve_words, xise_ec_sixteen_words, xise_ec_crf_2, xise_ec_crf_3,
    xise_ec_crf_4, xise_ec_crf_5;
binary xise_ec_any_mul;
unary xise_ec_any_square;

// The fastest table for numbers of len bytes.
#if XISE_SMALL
#define ARITHMETIC(len) (&xise_ec_any_length)
#elif XISE_BACKEND == XISE_CRF
#define ARITHMETIC(len)                                                        \
  ((len) <= 32   ? &xise_ec_crf_2                                              \
   : (len) <= 48 ? &xise_ec_crf_3                                              \
   : (len) <= 64 ? &xise_ec_crf_4                                              \
                 : &xise_ec_crf_5)
#else
#define TAKES_WORDS(len, words)                                                \
  ((len) > 4 * ((words) - EC_STEP) && (len) <= 4 * (words))
#if XISE_WIDE_LIMBS
#define OTHER_ARITHMETIC(len)                                                  \
  (TAKES_WORDS(len, 12)   ? &xise_ec_twelve_words                              \
   : TAKES_WORDS(len, 16) ? &xise_ec_sixteen_words                             \
                          : &xise_ec_any_length)
#else
#define OTHER_ARITHMETIC(len) (&xise_ec_any_length)
#endif
#define ARITHMETIC(len)                                                        \
  (TAKES_WORDS(len, 8) ? &xise_ec_eight_words : OTHER_ARITHMETIC(len))
#endif

// The table with the least code, for numbers of len bytes.
#if XISE_BACKEND == XISE_CRF
#define COMPACT_ARITHMETIC ARITHMETIC
#else
#define COMPACT_ARITHMETIC(len) (&xise_ec_any_length)
#endif

// m points into this struct, so a copy would still refer to the original.
// inverse = -1 / n mod 2^(32 * BLOCK), which mmul does not need,
// r_squared = R^2 mod n, and one = R mod n.
struct field {
  struct xise_ec_arithmetic code;
  modulus m;
  ALIGNED_WORDS n[EC_WORDS];
  ALIGNED_WORDS inverse[BLOCK];
  ALIGNED_WORDS r_squared[EC_WORDS];
  ALIGNED_WORDS one[EC_WORDS];
};

// On the integers that hold the operands:
//
//   mul:    r = a * b / R mod n, where a may be any number below R
//   add:    r = (a + b) mod n
//   sub:    r = (a - b) mod n
//   square: r = a^2 / R mod n
//   half:   r = a / 2 mod n
#define xise_ec_mul(f, r, a, b) (f)->code.mul(f, r, a, b)
#define xise_ec_add(f, r, a, b) (f)->code.add(f, r, a, b)
#define xise_ec_sub(f, r, a, b) (f)->code.sub(f, r, a, b)
#define xise_ec_square(f, r, a) (f)->code.square(f, r, a)
#define xise_ec_half(f, r, a) (f)->code.half(f, r, a)

// A group's order: `len` big-endian bytes with no leading zero, and `bits`
// bits. A coordinate of the group's points has field_len bytes.
typedef struct {
  const struct xise_ec_arithmetic *arithmetic;
  const uint8_t *bytes;
  size_t len, field_len;
  int bits;
} order;

static inline order order_of_curve(const xise_ec_curve *curve) {
  return (order){curve->arithmetic, curve->n, curve->order_len,
                 curve->field_len, curve->order_bits};
}

// These set up f for the curve's prime and for the group's order. In the second
// case too, a number is long enough to hold a coordinate.
void xise_ec_modulo_p(field *f, const xise_ec_curve *curve);
void xise_ec_modulo_n(field *f, const order *n);

// Between big-endian bytes and a plain integer of EC_WORDS words, which is
// neither reduced nor in Montgomery form.
static inline void xise_ec_read(uint32_t *r, const uint8_t *bytes, size_t len) {
  xise_words_from_bytes(r, EC_WORDS, bytes, len);
}

static inline void xise_ec_write(uint8_t *bytes, size_t len,
                                 const uint32_t *a) {
  xise_words_to_bytes(bytes, len, a, EC_WORDS);
}

// r = x * R mod n, for any big-endian x < R. r must have EC_WORDS words.
void xise_ec_decode(const field *f, uint32_t *r, const uint8_t *bytes,
                    size_t len);

// Writes a / R mod n as len big-endian bytes.
void xise_ec_encode(const field *f, uint8_t *bytes, size_t len,
                    const uint32_t *a);

// r = a, for any a. The second copies if `bit` is 1, and not if it is 0.
void xise_ec_copy(const field *f, uint32_t *r, const uint32_t *a);
void xise_ec_copy_if(const field *f, uint32_t *r, const uint32_t *a,
                     uint32_t bit);

// These return 1 if a = 0 or if a = b, respectively, and else 0.
uint32_t xise_ec_is_zero(const field *f, const uint32_t *a);
uint32_t xise_ec_is_equal(const field *f, const uint32_t *a, const uint32_t *b);

// r = a^(exponent >> shift), in Montgomery form. The exponent is a plain
// integer of m.words words. The time depends on it, so it must be public. r
// must not be a.
void xise_ec_power(const field *f, uint32_t *restrict r, const uint32_t *a,
                   const uint32_t *exponent, int shift);

// a = 1 / a in Montgomery form, or 0 if a is 0, for a prime n.
void xise_ec_invert(const field *f, uint32_t *a);

// Returns the largest s for which 2^s divides n - 1. The time depends on n.
static inline int twos_of(const field *f) {
  int twos = 1;
  while (!bit_of(f->n, twos))
    twos++;
  return twos;
}

#endif
