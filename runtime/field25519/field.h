// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arithmetic modulo p = 2^255 - 19, in constant time.
//
// An element x is held as any 256-bit number congruent to x * R. The back end
// chooses R and supplies the products; sums are the same for every R. A result
// may be the same element as an operand.

#ifndef XISE_FIELD25519_FIELD_H
#define XISE_FIELD25519_FIELD_H

#include "field25519/element.h"
#include "field25519/linear.h"

// A back end defines FE_BACKEND, its name; FE_ONE, an initialiser for 1; and:
//
//   void xise_fe_mul(fe *r, const fe *a, const fe *b);
//   void xise_fe_square(fe *r, const fe *a);
//   void xise_fe_from_integer(fe *r, const fe *a);    r = a * R
//   void xise_fe_to_integer(fe *r, const fe *a);      r = a / R, below p
#if defined(__riscv_xmmul) || defined(__ARC_XMMUL__)
#include "field25519/mmul.h"
#else
#include "field25519/portable.h"
#endif

// Reads a little-endian number, without its top bit. It need not be below p.
void xise_fe_from_bytes(fe *r, const uint8_t bytes[static 32]);

// Writes the one little-endian number below p that stands for a.
void xise_fe_to_bytes(uint8_t bytes[static 32], const fe *a);

// r = 1 / a, or 0 if a is 0.
void xise_fe_invert(fe *r, const fe *a);

#endif
