// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Karatsuba multiplication, for cores without a multiplier. There a
// multiplication of words costs as much as thirty additions, so three levels of
// recursion pay. They leave 27 multiplications of words in place of 64.

#include "arith-u256/product.h"

#if XISE_BACKEND == XISE_PORTABLE && !XISE_USE_MULTIPLIER
#include "common/carry.h"

// t = a * b, where t has twice the words of a and of b, and overlaps neither.
// of_1 and of_2 are these for operands of one and two words.
typedef void multiplier(uint32_t *t, const uint32_t *a, const uint32_t *b);

// r = |a - b|. Returns 1 if a < b, and else 0.
static INLINED uint32_t distance(uint32_t *r, const uint32_t *a,
                                 const uint32_t *b, int words) {
  uint32_t borrow = 0;
  UNROLLED
  for (int i = 0; i < words; i++)
    r[i] = sub_borrow(&borrow, a[i], b[i]);
  uint32_t carry = borrow, mask = mask_of(borrow);
  UNROLLED
  for (int i = 0; i < words; i++)
    r[i] = pass_carry(&carry, r[i] ^ mask);
  return borrow;
}

// t = a * b for operands of 2 * half words, where half <= 4, by three calls of
// `multiply` on `half` words. With a0 and b0 as the low halves, the middle term
// a0 * b1 + a1 * b0 is computed as a0 * b0 + a1 * b1 + (a0 - a1) * (b1 - b0).
static ALWAYS_INLINE void by_halves(uint32_t *t, const uint32_t *a,
                                    const uint32_t *b, int half,
                                    multiplier *multiply) {
  uint32_t x[U256_WORDS / 2], y[U256_WORDS / 2], middle[U256_WORDS];
  uint32_t is_negative =
      distance(x, a, a + half, half) ^ distance(y, b + half, b, half);
  multiply(middle, x, y);
  multiply(t, a, b);
  multiply(t + 2 * half, a + half, b + half);

  uint32_t mask = mask_of(is_negative), first = is_negative, second = 0;
  UNROLLED
  for (int i = 0; i < 2 * half; i++)
    middle[i] = add_carry(&second, t[2 * half + i],
                          add_carry(&first, t[i], middle[i] ^ mask));
  uint32_t carry = 0;
  UNROLLED
  for (int i = 0; i < 2 * half; i++)
    t[half + i] = add_carry(&carry, t[half + i], middle[i]);
  carry += first + second + mask;
  UNROLLED
  for (int i = 3 * half; i < 4 * half; i++)
    t[i] = pass_carry(&carry, t[i]);
}

static INLINED void of_1(uint32_t *t, const uint32_t *a, const uint32_t *b) {
  t[1] = 0;
  t[0] = multiply_add(&t[1], *a, *b, 0);
}

static NOINLINE void of_2(uint32_t *t, const uint32_t *a, const uint32_t *b) {
  by_halves(t, a, b, 1, of_1);
}

NOINLINE void xise_u128_karatsuba(uint32_t *t, const uint32_t *a,
                                  const uint32_t *b) {
  by_halves(t, a, b, 2, of_2);
}

void xise_u256_karatsuba(uint32_t t[static 2 * U256_WORDS], const u256 *a,
                         const u256 *b) {
  by_halves(t, a->word, b->word, 4, xise_u128_karatsuba);
}
#endif
