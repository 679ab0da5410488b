// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// field.h for mword. It is inlined, so that words stay in registers, and with
// XY memory so that a whole formula sets up the address generators once.

#ifndef XISE_FIELDP256_INLINED_H
#define XISE_FIELDP256_INLINED_H

#include "arith-p256/linear.h"
#include "arith-p256/mword.h"

#define xise_fp_add(r, a, b) (fp_add(r, a, b), forget_words())
#define xise_fp_sub(r, a, b) (fp_sub(r, a, b), forget_words())
#define xise_fp_half(r, a) (fp_half(r, a), forget_words())
#define xise_fp_mul(r, a, b) (fp_mul(r, a, b), forget_words())

#endif
