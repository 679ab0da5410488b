// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operations of field.h for 384 bits, with 64-bit limbs.

#include "arith-ec/field.h"

#if XISE_WIDE_LIMBS && !XISE_SMALL
enum { WORDS = 12 };
#define TABLE xise_ec_twelve_words
#include "arith-ec/unrolled_body.h"
#endif
