// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Division by a variable, by Knuth's algorithm D. Its time depends on both
// operands. Lengths count digits of 32 bits.

#include "common/carry.h"
#include "digits.h"

static size_t significant_digits(const uint32_t *a, size_t length) {
  while (length && !a[length - 1])
    length--;
  return length;
}

// r gets length + 1 digits.
static void shift_left(uint32_t *r, const uint32_t *a, size_t length,
                       word shift) {
  uint32_t below = 0;
  for (const uint32_t *end = a + length; a != end; below = *a++)
    *r++ = shifted(*a, below, shift);
  *r = shifted(0, below, shift);
}

// A division of 64 bits would take longer than this.
static uint32_t find_reciprocal(uint32_t divisor) {
  uint32_t rest = ~divisor, reciprocal = 0;
#pragma unroll 4
  for (int bit = 0; bit < 32; bit++) {
    uint32_t missing = divisor - rest - 1;
    reciprocal *= 2;
    if (rest >= missing) {
      rest -= missing;
      reciprocal++;
    } else {
      rest = 2 * rest + 1;
    }
  }
  return reciprocal;
}

// From the three top digits at u and the two at v. It is at most 1 too large.
static uint32_t guess_digit(const uint32_t *u, const uint32_t *v,
                            uint32_t reciprocal) {
  uint32_t digit = UINT32_MAX, rest = u[0];
  bool is_rest_large = false;
  if (rest == v[0])
    is_rest_large = __builtin_add_overflow(u[-1], v[0], &rest);
  else
    digit = divide_digits(&rest, u[-1], v[0], reciprocal);
  while (!is_rest_large) {
    uint32_t high = 0, low = multiply_add(&high, digit, v[-1], 0);
    if (high < rest || (high == rest && low <= u[-2]))
      break;
    digit--;
    is_rest_large = __builtin_add_overflow(rest, v[0], &rest);
  }
  return digit;
}

// u -= digit * v, where u has one digit more. Returns the digit that fits.
static uint32_t take_multiple(uint32_t *u, const uint32_t *v, size_t length,
                              uint32_t digit) {
  uint32_t owed = 0;
#pragma unroll 4
  for (size_t i = 0; i != length; i++) {
    uint32_t taken = multiply_add(&owed, v[i], digit, 0);
    owed += u[i] < taken;
    u[i] -= taken;
  }
  if (u[length] >= owed)
    return digit;
  uint32_t carry = 0;
  for (size_t i = 0; i != length; i++)
    u[i] = add_carry(&carry, u[i], v[i]);
  return digit - 1;
}

// q = x / y and r = x % y, with the lengths of x and of y. The scratch has four
// digits more than both together. Nothing overlaps. A divisor of 0 gives 0
// twice.
void __xise_wide_divide(uint32_t *q, uint32_t *r, const uint32_t *x,
                        size_t x_length, const uint32_t *y, size_t y_length,
                        uint32_t *scratch) {
  size_t m = significant_digits(x, x_length),
         n = significant_digits(y, y_length);
  for (size_t i = 0; i != x_length; i++)
    q[i] = 0;
  for (size_t i = 0; i != y_length; i++)
    r[i] = i < m && m < n ? x[i] : 0;
  if (n == 0 || m < n)
    return;

  // A zero below each lets a divisor of one digit pass for one of two.
  uint32_t *v = scratch + 1, *u = v + n + 2;
  word shift = (word)__builtin_clz(y[n - 1]);
  v[-1] = u[-1] = 0;
  shift_left(v, y, n, shift);
  shift_left(u, x, m, shift);
  uint32_t reciprocal = find_reciprocal(v[n - 1]);
  for (size_t i = m - n + 1; i--;)
    q[i] = take_multiple(u + i, v, n,
                         guess_digit(u + i + n, v + n - 1, reciprocal));
  u[n] = 0;
  for (size_t i = 0; i != n; i++)
    r[i] = u[i] >> shift | u[i + 1] << 1 << (31 - shift);
}
