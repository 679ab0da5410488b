// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Division of 64 bits.

#include "udivmoddi4.h"
#include "restoring.h"

// Each of these functions returns *rest / divisor, and leaves the remainder in
// *rest. by_word() is for a quotient of 32 bits. by_pair() is for a divisor of
// more than 32 bits that is at most *rest.

#if HAS_MULTIPLIER

INLINE uint32_t of_words(uint32_t *rest, uint32_t divisor) {
  uint32_t quotient = *rest / divisor;
  // A product is faster than a second division.
  SETTLE(quotient);
  *rest -= quotient * divisor;
  return quotient;
}

// The next two estimate the quotient with the divisor's reciprocal. An estimate
// is never too large and has 27 good bits, so that a second one, from what the
// first leaves, is short by at most 1.

INLINE uint32_t by_word(uint64_t *rest, uint32_t divisor) {
  int shift = normalize_word(&divisor);
  uint32_t inverse = reciprocal(divisor);
  uint64_t left = *rest << (shift & 31);
  uint32_t quotient = high_product(high_word(left), inverse) << 1;
  left -= (uint64_t)quotient * divisor;
  // That is below 2^38.
  uint32_t more = high_product((uint32_t)(left >> 6), inverse) >> 25;
  left -= (uint64_t)more * divisor;
  quotient += more;
  if (UNLIKELY(left >= divisor)) {
    KEEP_BRANCH();
    left -= divisor;
    quotient++;
  }
  *rest = (uint32_t)left >> shift;
  return quotient;
}

INLINE uint32_t by_pair(uint64_t *rest, uint64_t divisor) {
  uint32_t leading = high_word(divisor), quotient = 0;
  int shift = normalize_word(&leading);
  uint32_t inverse = reciprocal(leading | lost_left((uint32_t)divisor, shift));
  do {
    uint32_t more = high_product(high_word(*rest), inverse) >> (31 - shift);
    more += more == 0;
    *rest -= more * divisor;
    quotient += more;
  } while (*rest >= divisor);
  return quotient;
}

#else

INLINE uint32_t of_words(uint32_t *rest, uint32_t divisor) {
  return divide_restoring(rest, divisor);
}

// The quotient's bits enter `low` as the dividend's leave it.
INLINE uint32_t by_word(uint64_t *rest, uint32_t divisor) {
  uint32_t high = high_word(*rest), low = (uint32_t)*rest;
  // `high` doubles and takes the next bit. If that sum would reach the
  // divisor, it might not fit, so the comparison comes first.
#pragma unroll 2
  for (int bit = 0; bit < 32; bit++) {
    uint32_t room = divisor - high;
    uint32_t more = high + (low >> 31);
    low <<= 1;
    high += more;
    if (more >= room) {
      KEEP_BRANCH();
      high -= divisor;
      low++;
    }
  }
  *rest = high;
  return low;
}

INLINE uint32_t by_pair(uint64_t *rest, uint64_t divisor) {
  uint32_t bit = 1, quotient = 0;
  for (; high_word(divisor) <= high_word(*rest) >> 4; divisor <<= 4)
    bit <<= 4;
  for (; high_word(divisor) <= high_word(*rest) >> 1; divisor <<= 1)
    bit <<= 1;
  for (; bit; bit >>= 1, divisor >>= 1)
    if (*rest >= divisor) {
      KEEP_BRANCH();
      *rest -= divisor;
      quotient += bit;
    }
  return quotient;
}

#endif

INLINE uint64_t divide(uint64_t *rest, uint64_t divisor) {
  if (high_word(divisor))
    return *rest < divisor ? 0 : by_pair(rest, divisor);
  uint32_t high = high_word(*rest), low = (uint32_t)*rest;
  uint32_t word = (uint32_t)divisor, quotient = 0;
  bool is_short = high == 0;
  uint32_t first = is_short ? low : high;
  if (first >= word)
    quotient = of_words(&first, word);
  if (is_short) {
    *rest = first;
    return quotient;
  }
  *rest = join(first, low);
  return join(quotient, by_word(rest, word));
}

uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor,
                      uint64_t *remainder) {
  uint64_t quotient = divide(&dividend, divisor);
  if (remainder)
    *remainder = dividend;
  return quotient;
}
