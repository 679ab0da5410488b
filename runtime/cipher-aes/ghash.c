// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// GHASH by Karatsuba's method, on the widest words that the core multiplies.
// Here a number is an array of them with the least significant first.

#include "cipher-aes/ghash.h"

#include "common/carryless.h"

enum { BITS = 8 * sizeof(polynomial), WORDS = 128 / BITS };

// Turns the three products of Karatsuba's method, of 2n words each, into the
// whole. r holds the low product and then the high one. In halves of n words:
//
//   r[1] += r[0] + r[2] + middle[0],  r[2] += r[1] + r[3] + middle[1]
static ALWAYS_INLINE void interpolate(polynomial *r, const polynomial *middle,
                                      int n) {
  FULLY_UNROLLED
  for (int i = 0; i < n; i++) {
    polynomial shared = r[n + i] ^ r[2 * n + i];
    r[n + i] = shared ^ r[i] ^ middle[i];
    r[2 * n + i] = shared ^ r[3 * n + i] ^ middle[n + i];
  }
}

// GCC interleaves the integer products of all that is inlined, and spills them
// beyond the depth that is wiped.
#if defined(__clang__) || USES_ZBKC
#define PRODUCT_INLINING INLINED
#else
#define PRODUCT_INLINING NOINLINE
#endif

static PRODUCT_INLINING void multiply_words(polynomial r[2], polynomial a,
                                            polynomial b) {
  r[0] = carryless_wide(&r[1], a, b);
}

// r = a * b, for two words each.
static INLINED void multiply_pairs(polynomial r[4], const polynomial a[2],
                                   const polynomial b[2]) {
  polynomial middle[2];
  multiply_words(r, a[0], b[0]);
  multiply_words(r + 2, a[1], b[1]);
  multiply_words(middle, a[0] ^ a[1], b[0] ^ b[1]);
  interpolate(r, middle, 1);
}

// r = a * b, in 2 * WORDS words.
static ALWAYS_INLINE void multiply(polynomial *r, const polynomial *a,
                                   const polynomial *b) {
  multiply_pairs(r, a, b);
  if (WORDS == 4) {
    polynomial middle[4];
    multiply_pairs(r + 4, a + 2, b + 2);
    multiply_pairs(middle, (polynomial[]){a[0] ^ a[2], a[1] ^ a[3]},
                   (polynomial[]){b[0] ^ b[2], b[1] ^ b[3]});
    interpolate(r, middle, 2);
  }
}

// Montgomery's reduction: adds multiples of P until the low half of r stands
// for zeros. Its high half is then r * x^-128 mod P.
static ALWAYS_INLINE void reduce(polynomial *r) {
  UNROLLED
  for (int i = 0; i < WORDS; i++) {
    polynomial word = r[i], low, high;
    if (USES_ZBKC) {
      low = carryless_wide(&high, word, (polynomial)HIGH_TERMS << (BITS - 32));
    } else {
      low = word << (BITS - 1) ^ word << (BITS - 2) ^ word << (BITS - 7);
      high = word >> 1 ^ word >> 2 ^ word >> 7;
    }
    r[i + WORDS - 1] ^= low;
    r[i + WORDS] ^= high ^ word;
  }
}

// From and to four 32-bit words with the most significant first.
static ALWAYS_INLINE void gather(polynomial r[WORDS], const uint32_t x[4]) {
  FULLY_UNROLLED
  for (int i = 0; i < WORDS; i++)
    r[i] = 0;
  FULLY_UNROLLED
  for (int i = 0; i < 4; i++)
    r[32 * i / BITS] |= (polynomial)x[3 - i] << 32 * i % BITS;
}

static ALWAYS_INLINE void scatter(uint32_t r[4], const polynomial x[WORDS]) {
  FULLY_UNROLLED
  for (int i = 0; i < 4; i++)
    r[3 - i] = (uint32_t)(x[32 * i / BITS] >> 32 * i % BITS);
}

void xise_ghash(uint32_t state[static HASH_WORDS], const uint8_t *in,
                size_t blocks) {
  polynomial key[WORDS], sum[WORDS];
  gather(key, state + HASH_KEY);
  gather(sum, state + HASH_SUM);
  const uint8_t *end = in + blocks * BLOCK_BYTES;
  NOT_UNROLLED
  do {
    aes_block block;
    load_numbers(&block, in);
    polynomial factor[WORDS], product[2 * WORDS];
    gather(factor, block.column);
    FULLY_UNROLLED
    for (int i = 0; i < WORDS; i++)
      factor[i] ^= sum[i];
    multiply(product, factor, key);
    reduce(product);
    FULLY_UNROLLED
    for (int i = 0; i < WORDS; i++)
      sum[i] = product[WORDS + i];
  } while ((in += BLOCK_BYTES) != end);
  scatter(state + HASH_SUM, sum);
}
