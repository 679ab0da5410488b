// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Multiplication and squaring without the MALU, in constant time. An
// element has gf2_words(f) words, and a degree below the field's.

#ifndef XISE_GF2_PRODUCTS_H
#define XISE_GF2_PRODUCTS_H

#include "arith-gf2/gf2.h"

// a = a * b, reduced. b may be a.
void xise_gf2_mul(const gf2_field *f, uint32_t *a, const uint32_t *b);

// a = a^2, reduced.
void xise_gf2_square(const gf2_field *f, uint32_t *a);

#endif
