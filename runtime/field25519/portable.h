// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The field back end in plain C11. Its R is 1: 2^256 is 38 modulo p, so folding
// a product in half is cheaper than a Montgomery reduction.

#ifndef XISE_FIELD25519_PORTABLE_H
#define XISE_FIELD25519_PORTABLE_H

#include "field25519/element.h"

#define FE_BACKEND "portable"
#define FE_ONE {{1}}

void xise_fe_mul(fe *r, const fe *a, const fe *b);
void xise_fe_square(fe *r, const fe *a);
void xise_fe_to_integer(fe *r, const fe *a);

static inline void xise_fe_from_integer(fe *r, const fe *a) { *r = *a; }

#endif
