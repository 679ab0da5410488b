// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the runtime asks of a compiler beyond C11, where it can be had.

#ifndef XISE_COMPILER_H
#define XISE_COMPILER_H

#include <stdint.h>
#include <xise/ct.h>

#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))
#define UNROLLED _Pragma("GCC unroll 32")
#else
#define ALWAYS_INLINE inline
#define NOINLINE
#define UNROLLED
#endif

// Without it the optimiser may turn a mask into a branch, or shifts and sums
// into a call of __mulsi3, which exits early.
static ALWAYS_INLINE uint32_t opaque(uint32_t x) { return xise_ct_opaque(x); }

#endif
