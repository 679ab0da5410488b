// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operations that do not depend on the back end's factor R.

#ifndef XISE_FIELD25519_LINEAR_H
#define XISE_FIELD25519_LINEAR_H

#include "field25519/element.h"

void xise_fe_sub(fe *r, const fe *a, const fe *b);

// Replaces a and b, which are two elements, by a + b and a - b.
void xise_fe_add_sub(fe *a, fe *b);

// r = a + 121666 * b, where 121666 is Curve25519's (A + 2) / 4.
void xise_fe_add_times_a24(fe *r, const fe *a, const fe *b);

// r = b if mask is all ones, and a if it is zero.
void xise_fe_select(fe *r, const fe *a, const fe *b, uint32_t mask);

#endif
