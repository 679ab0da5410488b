// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operator % on 32 bits without a sign, for a core without a divider.

#include "restoring.h"

uint32_t __umodsi3(uint32_t dividend, uint32_t divisor) {
  divide_restoring(&dividend, divisor);
  return dividend;
}
