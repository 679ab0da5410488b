// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_FIELDP256_ELEMENT_H
#define XISE_FIELDP256_ELEMENT_H

#include "arith-u256/u256.h"

typedef u256 fp;

extern const u256 xise_fp_modulus;

#endif
