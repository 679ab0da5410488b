// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Products of words as polynomials over GF(2), in constant time.
//
//   carryless(a, b)               of two 32-bit words
//   carryless_wide(&high, a, b)   of two `polynomial`s, which are the widest
//                                 that the core can multiply. It returns the
//                                 low half

#ifndef XISE_CARRYLESS_H
#define XISE_CARRYLESS_H

#include "common/multiply.h"
#include "common/standard.h"

#if USES_ZBKC && __riscv_xlen == 32
static INLINED uint64_t carryless(uint32_t a, uint32_t b) {
  return (uint64_t)__builtin_riscv_clmulh_32(a, b) << 32 |
         __builtin_riscv_clmul_32(a, b);
}

#elif USES_ZBKC
static INLINED uint64_t carryless(uint32_t a, uint32_t b) {
  return __builtin_riscv_clmul_64(a, b);
}

#elif HAS_ACCUMULATOR && FOR_SPEED
// Each integer multiplication takes every fifth bit of a and of b, so a column
// has room for 31 terms. The accumulator can then add the products for free.
// Only column 31 has 32 terms, and one product is kept out of that sum.
static INLINED uint64_t carryless(uint32_t a, uint32_t b) {
  const uint32_t fifth = 0x42108421;
  uint32_t low = 0, high = 0;
  UNROLLED
  for (int k = 0; k < 5; k++) {
    uint64_t sum = 0, apart = 0;
    UNROLLED
    for (int i = 0; i < 5; i++)
      *(k == 31 % 5 && i == 0 ? &apart : &sum) +=
          (uint64_t)(a & fifth << i) * (b & fifth << (k + 5 - i) % 5);
    sum ^= apart;
    low |= (uint32_t)sum & fifth << k;
    high |= (uint32_t)(sum >> 32) & fifth << (k + 3) % 5;
  }
  return (uint64_t)high << 32 | low;
}

#elif XISE_USE_MULTIPLIER && FOR_SPEED && !defined(__riscv_32e)
// Each integer multiplication takes every fourth bit of a and of b. At most
// eight terms meet in a column, so its carries stay in the three unused bits
// above it, and are masked off.
static INLINED uint64_t carryless(uint32_t a, uint32_t b) {
  const uint32_t fourth = 0x11111111;
  uint64_t product = 0;
  UNROLLED
  for (int k = 0; k < 4; k++) {
    uint64_t sum = 0;
    UNROLLED
    for (int i = 0; i < 4; i++)
      sum ^= (uint64_t)(a & fourth << i) * (b & fourth << ((k - i) & 3));
    product |= sum & ((uint64_t)(fourth << k) << 32 | fourth << k);
  }
  return product;
}

#elif XISE_USE_MULTIPLIER
// The same in twelve registers and in one copy: first the low word and then the
// high one, with a single mask that moves.
static MAYBE_UNUSED NOINLINE uint64_t carryless(uint32_t a, uint32_t b) {
  uint32_t x[4], y[4], word[2] = {0, 0}, mask = opaque(0x11111111);
  FULLY_UNROLLED
  for (int i = 0; i < 4; i++) {
    mask = i ? opaque(mask << 1) : mask;
    x[i] = opaque(a & mask), y[i] = opaque(b & mask);
  }
  FULLY_UNROLLED
  for (int step = 0; step < 8; step++) {
    int is_high = step / 4, k = is_high ? step - 4 : 3 - step;
    uint32_t sum = 0;
    FULLY_UNROLLED
    for (int i = 0; i < 4; i++)
      sum ^= (uint32_t)((uint64_t)x[i] * y[(k - i) & 3] >> 32 * is_high);
    if (step % 4)
      mask = opaque(is_high ? mask << 1 : mask >> 1);
    word[is_high] = opaque(word[is_high] | (sum & mask));
  }
  return (uint64_t)word[1] << 32 | word[0];
}

#else
// x if that bit of `bits` is set, and else zero.
static ALWAYS_INLINE uint32_t if_bit(uint32_t bits, int bit, uint32_t x) {
  return x & opaque(0 - (bits >> bit & 1));
}

// high:low += x << distance, for a distance below 32. opaque() forces the
// additions to happen here, as RV32E has too few registers to keep the terms.
static ALWAYS_INLINE void add_shifted(uint32_t *low, uint32_t *high, uint32_t x,
                                      int distance) {
  *low = opaque(*low ^ x << distance);
  *high = opaque(*high ^ x >> 1 >> (31 - distance));
}

// The low 29 bits of a times four bits of b fit a word, so those four terms
// share their shifts. The top three bits of a come last.
static NOINLINE uint64_t carryless(uint32_t a, uint32_t b) {
  uint32_t low = 0, high = 0, most = opaque(a << 3) >> 3;
  UNROLLED
  for (int i = 0; i < 32; i += 4) {
    uint32_t sum = 0;
    FULLY_UNROLLED
    for (int j = 0; j < 4; j++)
      sum = opaque(sum ^ if_bit(b, i + j, most << j));
    add_shifted(&low, &high, sum, i);
  }
  UNROLLED
  for (int i = 29; i < 32; i++)
    add_shifted(&low, &high, if_bit(a, i, b), i);
  return (uint64_t)high << 32 | low;
}
#endif

#if USES_ZBKC && __riscv_xlen == 64
typedef uint64_t polynomial;

static INLINED polynomial carryless_wide(polynomial *high, polynomial a,
                                         polynomial b) {
  *high = __builtin_riscv_clmulh_64(a, b);
  return __builtin_riscv_clmul_64(a, b);
}

#elif XISE_USE_MULTIPLIER && defined(__SIZEOF_INT128__) &&                     \
    UINTPTR_MAX > UINT32_MAX
typedef uint64_t polynomial;

// As `carryless`. Sixteen terms would overflow a column, so the top four bits
// of b go apart. Their product with every fourth bit of a has no carry at all.
static INLINED polynomial carryless_wide(polynomial *high, polynomial a,
                                         polynomial b) {
  __extension__ typedef unsigned __int128 wide;
  const polynomial fourth = 0x1111111111111111, top = b >> 60 << 60;
  wide product = 0;
  b ^= top;
  FULLY_UNROLLED
  for (int k = 0; k < 4; k++) {
    wide sum = 0;
    FULLY_UNROLLED
    for (int i = 0; i < 4; i++)
      sum ^= (wide)(a & fourth << i) * (b & fourth << ((k - i) & 3));
    product ^= sum & ((wide)(fourth << k) << 64 | fourth << k);
    product ^= (wide)(a & fourth << k) * top;
  }
  *high = (polynomial)(product >> 64);
  return (polynomial)product;
}

#else
typedef uint32_t polynomial;

static INLINED polynomial carryless_wide(polynomial *high, polynomial a,
                                         polynomial b) {
  uint64_t product = carryless(a, b);
  *high = (polynomial)(product >> 32);
  return (polynomial)product;
}
#endif

#endif
