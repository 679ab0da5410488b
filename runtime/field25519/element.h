// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_FIELD25519_ELEMENT_H
#define XISE_FIELD25519_ELEMENT_H

#include <stdint.h>

enum { FE_LIMBS = 8, FE_TOP = FE_LIMBS - 1 };

// The bits of the top limb that lie below 2^255.
#define FE_TOP_MASK UINT32_C(0x7fffffff)

// Least significant limb first, and aligned as mmul needs it.
typedef struct {
  _Alignas(uintptr_t) uint32_t limb[FE_LIMBS];
} fe;

#endif
