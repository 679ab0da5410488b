// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operations of field.h without a CRF, for the usual length of 256 bits.

#include "arith-ec/field.h"

#if XISE_BACKEND != XISE_CRF && !XISE_SMALL
enum { WORDS = 8 };
#define TABLE xise_ec_eight_words
#include "arith-ec/unrolled_body.h"
#endif
