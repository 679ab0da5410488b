// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Choices and comparisons whose time depends on no operand but a size. They
// need no library. A condition holds if it is not zero.

#ifndef XISE_CT_H
#define XISE_CT_H

#include <stddef.h>
#include <stdint.h>

// Also at -Oz, where a call would spill the registers of an extension.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define XISE_CT_INLINE static inline __attribute__((always_inline))
#else
#define XISE_CT_INLINE static inline
#endif

// Returns x, about which the optimiser then knows nothing. So it cannot tell
// that a mask has two values only, and branch on which.
XISE_CT_INLINE uint32_t xise_ct_opaque(uint32_t x) {
#ifdef __GNUC__
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint32_t hidden = x;
  return hidden;
#endif
}

// 1 if x is not zero, and else 0.
XISE_CT_INLINE uint32_t xise_ct_nonzero(uint64_t x) {
  uint32_t bits = xise_ct_opaque((uint32_t)x | (uint32_t)(x >> 32));
  return xise_ct_opaque(bits | xise_ct_opaque(0 - bits)) >> 31;
}

// 1 if a < b, and else 0.
XISE_CT_INLINE uint32_t xise_ct_less(uint32_t a, uint32_t b) {
  uint32_t differ = xise_ct_opaque(a ^ b);
  return xise_ct_opaque((differ & b) | (~differ & xise_ct_opaque(a - b))) >> 31;
}

// All ones if the condition holds, and else zero.
XISE_CT_INLINE uint32_t xise_ct_mask(uint64_t condition) {
  return xise_ct_opaque(0 - xise_ct_nonzero(condition));
}

// condition ? a : b
XISE_CT_INLINE uint32_t xise_ct_select(uint64_t condition, uint32_t a,
                                       uint32_t b) {
  return b ^ ((a ^ b) & xise_ct_mask(condition));
}

static inline uint64_t xise_ct_select64(uint64_t condition, uint64_t a,
                                        uint64_t b) {
  // A compiler might double one mask by a multiplication.
  uint32_t low = xise_ct_mask(condition), high = xise_ct_opaque(low);
  return b ^ ((a ^ b) & ((uint64_t)high << 32 | low));
}

// Copies a if the condition holds, and else b. out may be either of them.
static inline void xise_ct_select_bytes(void *out, uint64_t condition,
                                        const void *a, const void *b,
                                        size_t size) {
  const uint8_t *first = (const uint8_t *)a, *second = (const uint8_t *)b;
  uint32_t mask = xise_ct_mask(condition);
  for (size_t i = 0; i < size; i++)
    ((uint8_t *)out)[i] =
        (uint8_t)(second[i] ^ ((first[i] ^ second[i]) & mask));
}

// Exchanges the two buffers if the condition holds.
static inline void xise_ct_swap(uint64_t condition, void *a, void *b,
                                size_t size) {
  uint8_t *first = (uint8_t *)a, *second = (uint8_t *)b;
  uint32_t mask = xise_ct_mask(condition);
  for (size_t i = 0; i < size; i++) {
    uint32_t change = (uint32_t)(first[i] ^ second[i]) & mask;
    first[i] = (uint8_t)(first[i] ^ change);
    second[i] = (uint8_t)(second[i] ^ change);
  }
}

// 1 if the two buffers hold the same bytes, and else 0.
static inline int xise_ct_equal(const void *a, const void *b, size_t size) {
  const uint8_t *first = (const uint8_t *)a, *second = (const uint8_t *)b;
  uint32_t differ = 0;
  for (size_t i = 0; i < size; i++)
    differ = xise_ct_opaque(differ | (uint32_t)(first[i] ^ second[i]));
  return (int)xise_ct_opaque(1 ^ xise_ct_nonzero(differ));
}

// -1, 0 or 1 as a is below, equal to or above b, in the order of memcmp.
static inline int xise_ct_compare(const void *a, const void *b, size_t size) {
  const uint8_t *first = (const uint8_t *)a, *second = (const uint8_t *)b;
  // The difference of the first two bytes that differ.
  uint32_t decisive = 0;
  while (size--) {
    uint32_t difference = (uint32_t)first[size] - second[size];
    decisive = xise_ct_select(difference, difference, decisive);
  }
  return (int)xise_ct_opaque(xise_ct_opaque(0 - decisive) >> 31) -
         (int)xise_ct_opaque(decisive >> 31);
}

// Zeros a buffer, even if nothing reads it again.
static inline void xise_ct_wipe(void *buffer, size_t size) {
#ifdef __GNUC__
  if (size)
    __builtin_memset(buffer, 0, size);
  __asm__ volatile("" : : "r"(buffer) : "memory");
#else
  for (volatile uint8_t *byte = (volatile uint8_t *)buffer; size; size--)
    *byte++ = 0;
#endif
}

#endif
