// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operator / on 64 bits without a sign.

#include <stddef.h>

#include "udivmoddi4.h"

uint64_t __udivdi3(uint64_t dividend, uint64_t divisor) {
  return __udivmoddi4(dividend, divisor, NULL);
}
