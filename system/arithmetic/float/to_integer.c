// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The conversion to an integer, toward zero. The build gives its NAME. Where C
// leaves the result undefined, it is the type's limit on the side of the sign.

#include "format.h"
#include "integer.h"

integer NAME(real value) {
  bits x = to_bits(value);
  integer negative = 0 - (integer)(top_word(x) >> 31);
  int shift = BIAS + INTEGER - 1 - exponent_of(x);
  if (UNLIKELY(shift >= INTEGER) || UNLIKELY(!IS_SIGNED && negative))
    return 0;
  if (UNLIKELY(shift < IS_SIGNED))
    return ((integer)-1 >> IS_SIGNED) ^ negative;

  uint64_t aligned = (uint64_t)top_significand_of(x) << (64 - FORMAT);
  integer magnitude = (integer)(aligned >> (64 - INTEGER)) >> shift;
  return negative ? 0 - magnitude : magnitude;
}
