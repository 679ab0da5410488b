// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operator % on 64 bits without a sign.

#include "udivmoddi4.h"

uint64_t __umoddi3(uint64_t dividend, uint64_t divisor) {
  uint64_t remainder;
  __udivmoddi4(dividend, divisor, &remainder);
  return remainder;
}
