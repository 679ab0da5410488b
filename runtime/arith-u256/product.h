// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The full 512-bit product of 256-bit integers, in plain C and in constant
// time. The result t must not overlap an operand.

#ifndef XISE_U256_PRODUCT_H
#define XISE_U256_PRODUCT_H

#include "arith-u256/u256.h"
#include "common/schoolbook.h"

#if XISE_USE_MULTIPLIER
#define wide_product(t, a, b) limbs_product(t, (a)->word, (b)->word, U256_LIMBS)
#define wide_square(t, a) limbs_square(t, (a)->word, U256_LIMBS)
#else
// t = a * b.
void xise_u256_karatsuba(uint32_t t[static 2 * U256_WORDS], const u256 *a,
                         const u256 *b);
#define wide_product xise_u256_karatsuba

// t = a * b, for operands of four words and a t of eight.
void xise_u128_karatsuba(uint32_t *t, const uint32_t *a, const uint32_t *b);
#endif

#endif
