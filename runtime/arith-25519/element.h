// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_FIELD25519_ELEMENT_H
#define XISE_FIELD25519_ELEMENT_H

#include "arith-u256/u256.h"

typedef u256 fe;

// The bits of the top word, and of the top limb, that lie below 2^255.
#define FE_TOP_MASK UINT32_C(0x7fffffff)
#define FE_TOP_LIMB_MASK (~(limb)0 >> 1)

static const u256 fe_modulus = {{0xffffffed, 0xffffffff, 0xffffffff, 0xffffffff,
                                 0xffffffff, 0xffffffff, 0xffffffff,
                                 0x7fffffff}};

#endif
