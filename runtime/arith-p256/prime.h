// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reduction modulo p in the core's own registers. The form of p lets it use
// only additions and subtractions.

#ifndef XISE_FIELDP256_PRIME_H
#define XISE_FIELDP256_PRIME_H

#include "arith-p256/element.h"

#define P_TOP_LIMB UINT64_C(0xffffffff00000001)

// r = (x + bit * p) mod 2^256, for bit = 0 or 1. Returns the carry. r may be x.
static INLINED limb add_p(limb_of_words r[static U256_LIMBS],
                          const limb_of_words x[static U256_LIMBS], limb bit) {
#if XISE_WIDE_LIMBS
  // Adds the terms of p from the lowest up, with 2^96 - 1 in two limbs.
  limb borrow = bit, high = bit << 32;
  r[0] = limb_pass_borrow(&borrow, x[0]);
  limb carry = high - borrow;
  r[1] = limb_pass_carry(&carry, x[1]);
  r[2] = limb_pass_carry(&carry, x[2]);
  carry += bit - high;
  r[3] = limb_pass_carry(&carry, x[3]);
  return carry;
#elif HAS_CARRY_FLAG
  uint32_t ones = mask_of(bit), carry = 0;
  const uint32_t p[U256_WORDS] = {ones, ones, ones, 0, 0, 0, bit, ones};
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    r[i] = add_carry(&carry, x[i], p[i]);
  return carry;
#else
  // Adds the terms of p = 2^256 - 2^224 + 2^192 + 2^96 - 1 from the lowest up,
  // so that each word needs only a carry or a borrow.
  uint32_t borrow = bit;
  UNROLLED
  for (int i = 0; i < 3; i++)
    r[i] = pass_borrow(&borrow, x[i]);
  uint32_t carry = bit - borrow;
  UNROLLED
  for (int i = 3; i < 6; i++)
    r[i] = pass_carry(&carry, x[i]);
  carry += bit;
  r[6] = pass_carry(&carry, x[6]);
  borrow = bit - carry;
  r[7] = pass_borrow(&borrow, x[7]);
  return bit - borrow;
#endif
}

// r = (x - p) mod 2^256. Returns the borrow. r may be x.
static INLINED limb sub_p(limb r[static U256_LIMBS],
                          const limb x[static U256_LIMBS]) {
#if XISE_WIDE_LIMBS
  limb carry = 1;
  r[0] = limb_pass_carry(&carry, x[0]);
  limb borrow = (UINT64_C(1) << 32) - carry;
  r[1] = limb_pass_borrow(&borrow, x[1]);
  r[2] = limb_pass_borrow(&borrow, x[2]);
  borrow += P_TOP_LIMB;
  r[3] = limb_pass_borrow(&borrow, x[3]);
  return borrow;
#elif HAS_CARRY_FLAG
  uint32_t ones = opaque(UINT32_MAX), borrow = 0;
  const uint32_t p[U256_WORDS] = {ones, ones, ones, 0, 0, 0, 1, ones};
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    r[i] = sub_borrow(&borrow, x[i], p[i]);
  return borrow;
#else
  uint32_t carry = 1;
  UNROLLED
  for (int i = 0; i < 3; i++)
    r[i] = pass_carry(&carry, x[i]);
  uint32_t borrow = 1 ^ carry;
  UNROLLED
  for (int i = 3; i < 6; i++)
    r[i] = pass_borrow(&borrow, x[i]);
  borrow += 1;
  r[6] = pass_borrow(&borrow, x[6]);
  carry = 1 ^ borrow;
  r[7] = pass_carry(&carry, x[7]);
  return 1 ^ carry;
#endif
}

// r = (x + bit * p) mod 2^256.
static INLINED void store_plus_p(fp *r, limb x[static U256_LIMBS], limb bit) {
  add_p((limb_of_words *)r->word, x, bit);
}

// r = (top * 2^256 + x) mod p, for a value below 2p. It overwrites x.
static INLINED void reduce_once(fp *r, limb x[static U256_LIMBS], limb top) {
  store_plus_p(r, x, sub_p(x, x) ^ top);
}

// Montgomery reduction. It needs no multiplication, as -1 / p is 1 modulo 2^96.
#if XISE_WIDE_LIMBS
// x = (x + q * p) / 2^64, for the q that makes it exact, x's lowest limb. For
// any x the result fits, and after four calls it is at most p.
static INLINED void clear_limb(limb x[static U256_LIMBS]) {
  limb q = x[0], carry = q << 32;
  x[0] = limb_pass_carry(&carry, x[1]);
  carry += q >> 32;
  x[1] = limb_pass_carry(&carry, x[2]);
  x[2] = limb_multiply_add(&carry, q, P_TOP_LIMB, x[3]);
  x[3] = carry;
}

static INLINED void clear_low_half(limb x[static U256_LIMBS]) {
  UNROLLED
  for (int i = 0; i < U256_LIMBS; i++)
    clear_limb(x);
}
#elif HAS_CARRY_FLAG
// x = (x + q * p) / 2^128, for the q that makes it exact:
// q = x * (2^96 + 1) mod 2^128. For any x, the result is below p + 2^128, and
// so fits. After two calls it is at most p.
static INLINED void clear_quarter(uint32_t x[static U256_WORDS]) {
  uint32_t carry = 0, q3 = add_carry(&carry, x[3], x[0]);
  const uint32_t q[] = {x[0], x[1], x[2], q3, 0};
  uint32_t u[U256_WORDS];
  FULLY_UNROLLED
  for (int i = 0; i < 4; i++)
    u[i] = add_carry(&carry, x[4 + i], q[i + 1]);
  FULLY_UNROLLED
  for (int i = 0; i < 4; i++)
    u[4 + i] = add_carry(&carry, q[i], 0);

  // So far u has the terms q * 2^128 and q >> 32. Add q * (2^64 - 2^96).
  carry = 0;
  FULLY_UNROLLED
  for (int i = 2; i < U256_WORDS; i++)
    u[i] = add_carry(&carry, u[i], i < 6 ? q[i - 2] : 0);
  uint32_t borrow = 0;
  FULLY_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    x[i] = i < 3 ? u[i] : sub_borrow(&borrow, u[i], q[i - 3]);
}

static INLINED void clear_low_half(uint32_t x[static U256_WORDS]) {
  clear_quarter(x);
  clear_quarter(x);
}
#else
// Computes u = (t + q * p) / 2^256, for the q < 2^256 that makes it exact.
// Needs t < p * 2^256, and gives u < 2p. t's low half becomes q, a word at a
// time, and its high half u mod 2^256. Returns bit 256 of u.
static INLINED uint32_t clear_words(uint32_t t[static 2 * U256_WORDS]) {
  uint32_t carry = 0;
  UNROLLED
  for (int k = 3; k < 2 * U256_WORDS; k++) {
    // Column k gains q[k - 3] + q[k - 6] - q[k - 7] + q[k - 8]. To stay
    // unsigned, -q[i] is written ~q[i] + 1 - 2^32. Over all columns those
    // constants add up to 2^224 - 2^480, which columns 7 and 15 supply.
    uint32_t high = 0;
    carry += k == 7;
    uint32_t sum = pass_carry(&carry, t[k]);
    high = carry;
    if (k - 3 < U256_WORDS)
      accumulate_word(&sum, &high, t[k - 3]);
    if (k >= 6 && k - 6 < U256_WORDS)
      accumulate_word(&sum, &high, t[k - 6]);
    if (k >= 7 && k - 7 < U256_WORDS)
      accumulate_word(&sum, &high, ~t[k - 7]);
    if (k >= 8)
      accumulate_word(&sum, &high, t[k - 8]);
    t[k] = sum;
    carry = high;
  }
  uint32_t borrow = 1;
  t[2 * U256_WORDS - 1] = pass_borrow(&borrow, t[2 * U256_WORDS - 1]);
  return carry - borrow;
}
#endif

#endif
