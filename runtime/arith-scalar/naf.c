// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-scalar/naf.h"

#include "common/bytes.h"

int xise_naf_vartime(int8_t digits[static NAF_DIGITS], const u256 *k,
                     int width) {
  uint32_t padded[U256_WORDS + 2] = {0}, carry = 0, span = UINT32_C(1) << width;
  memcpy(padded, k, sizeof *k);
  memset(digits, 0, NAF_DIGITS);
  int count = 0;
  for (int i = 0; i < NAF_DIGITS;) {
    const uint32_t *word = &padded[i >> 5];
    uint32_t bits = word[0] >> (i & 31) | word[1] << 1 << (~i & 31);
    if ((bits & 1) == carry) {
      i++;
      continue;
    }
    uint32_t window = (bits & (span - 1)) + carry;
    carry = window >= span / 2;
    digits[i] = (int8_t)((int)window - (int)(carry << width));
    count = i + 1;
    i += width;
  }
  return count;
}
