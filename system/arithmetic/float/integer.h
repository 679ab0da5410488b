// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The integer type of a conversion, from the macros INTEGER, which is 32 or 64,
// and IS_SIGNED.

#ifndef XISE_ARITHMETIC_INTEGER_H
#define XISE_ARITHMETIC_INTEGER_H

#include <stdint.h>

// A signed integer is passed as its two's complement.
#if INTEGER == 32
typedef uint32_t integer;
#else
typedef uint64_t integer;
#endif

#endif
