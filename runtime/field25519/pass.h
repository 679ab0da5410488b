// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A sum that is reduced in one pass over the limbs.
//
// The pass starts at the top limb, takes off the multiple of 2^255 that would
// leave no room for a carry, and feeds that, times 19, into the lowest limb as
// the first carry.

#ifndef XISE_FIELD25519_PASS_H
#define XISE_FIELD25519_PASS_H

#include "common/multiply.h"
#include "field25519/element.h"

// The top limb without the last carry, and the carry so far.
typedef struct {
  uint32_t top, carry;
} fe_pass;

// Takes a top limb of up to 58 bits, and leaves one below 2^31.
static ALWAYS_INLINE fe_pass fe_start_sum(uint64_t top) {
  return (fe_pass){(uint32_t)top & FE_TOP_MASK,
                   times_19(opaque((uint32_t)(top >> 31)))};
}

#endif
