// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operators / and % with a sign. The build gives the routine's NAME, the
// width as INTEGER, and IS_REMAINDER.

#include "../words.h"

// The operands are passed as their two's complement.
#if INTEGER == 32
typedef uint32_t number;
#else
typedef uint64_t number;
#endif

INLINE bool is_negative(number x) { return x >> (INTEGER - 1); }

INLINE number without_signs(number dividend, number divisor) {
  return IS_REMAINDER ? dividend % divisor : dividend / divisor;
}

number NAME(number dividend, number divisor) {
  if (LIKELY(!is_negative(dividend | divisor)))
    return without_signs(dividend, divisor);
  bool negates = is_negative(IS_REMAINDER ? dividend : dividend ^ divisor);
  if (is_negative(dividend))
    dividend = 0 - dividend;
  if (is_negative(divisor))
    divisor = 0 - divisor;
  if (negates) {
    KEEP_BRANCH();
    return 0 - without_signs(dividend, divisor);
  }
  return without_signs(dividend, divisor);
}
