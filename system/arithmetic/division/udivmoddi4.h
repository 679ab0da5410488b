// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The routine behind every division of 64 bits.

#ifndef XISE_UDIVMODDI4_H
#define XISE_UDIVMODDI4_H

#include <stdint.h>

// Returns the quotient, and stores the remainder unless its pointer is null.
uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor, uint64_t *remainder);

#endif
