// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arithmetic modulo an odd number of up to 4,096 bits, in Montgomery form.
//
// A number is an array of XISE_MONT_WORDS(len) words, where len is the length
// of the modulus in bytes. Its content is the back end's own, so it comes from
// these functions and goes to them. A result may be the same array as an
// operand. The time depends only on lengths, so the modulus may be secret too.

#ifndef XISE_MONT_H
#define XISE_MONT_H

#include <xise/common.h>

#define XISE_MONT_MAX_BYTES 512
#define XISE_MONT_WORDS(len)                                                   \
  ((len) <= 128 ? ((len) + 31) / 32 * 8 : ((len) + 63) / 64 * 16)

#ifdef __cplusplus
extern "C" {
#endif

// Its members are private. It may be copied.
typedef struct xise_mont {
  size_t len, words;
  uint32_t padding[2];
  uint32_t modulus[XISE_MONT_MAX_BYTES / 4];
  uint32_t r_squared[XISE_MONT_MAX_BYTES / 4];
  uint32_t inverse[8 * sizeof(size_t)];
} xise_mont;

// Takes a big-endian modulus. The number of its leading zero bytes is public.
// Returns XISE_ERR_LENGTH unless len is 1 to XISE_MONT_MAX_BYTES, and
// XISE_ERR_MODULUS for one that is even or 1. With such an m, the other
// functions do nothing.
XISE_CHECK_RESULT int xise_mont_init(xise_mont *m, const uint8_t *modulus,
                                     size_t len);

// Reads a big-endian number of any length, and reduces it.
void xise_mont_from_bytes(const xise_mont *m, uint32_t *r, const uint8_t *bytes,
                          size_t len);

// Writes the number below the modulus, in as many bytes as the modulus had.
void xise_mont_to_bytes(const xise_mont *m, uint8_t *bytes, const uint32_t *a);

void xise_mont_mul(const xise_mont *m, uint32_t *r, const uint32_t *a,
                   const uint32_t *b);
// The product of a with itself, in up to a quarter less time.
void xise_mont_square(const xise_mont *m, uint32_t *r, const uint32_t *a);
void xise_mont_add(const xise_mont *m, uint32_t *r, const uint32_t *a,
                   const uint32_t *b);
void xise_mont_sub(const xise_mont *m, uint32_t *r, const uint32_t *a,
                   const uint32_t *b);

#ifdef __cplusplus
}
#endif

#endif
