// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Compiler features beyond C11, with fallbacks for compilers that lack them.

#ifndef XISE_COMPILER_H
#define XISE_COMPILER_H

#include <stdint.h>
#include <xise/ct.h>

// Define this as 1 for less code, no large table, and more cycles.
#ifndef XISE_SMALL
#define XISE_SMALL 0
#endif

#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))
#define MAYBE_UNUSED __attribute__((unused))
// Optimises for size a function whose time is all in its callees.
#define COMPACT __attribute__((cold))
#define FULLY_UNROLLED _Pragma("GCC unroll 32")
#define NOT_UNROLLED _Pragma("GCC unroll 1")
#else
#define ALWAYS_INLINE inline
#define NOINLINE
#define MAYBE_UNUSED
#define COMPACT
#define FULLY_UNROLLED
#define NOT_UNROLLED
#endif

// Inlining and unrolling that serve only speed. They are off in a small build,
// and without optimisation, where they would enlarge the stack frames.
#if XISE_SMALL || !defined(__OPTIMIZE__)
#define FOR_SPEED 0
#define INLINED inline
#define UNROLLED
#define PARTLY_UNROLLED
#else
#define FOR_SPEED 1
#define INLINED ALWAYS_INLINE
#define UNROLLED FULLY_UNROLLED
#define PARTLY_UNROLLED _Pragma("GCC unroll 4")
#endif

// Hides a variable's value, so that the optimiser cannot rewrite a loop's
// induction variable as a multiplication, which may call __mulsi3. That call
// would leak nothing, but a library without any is easier to audit.
#ifdef __GNUC__
#define MAKE_OPAQUE(variable) __asm__("" : "+r"(variable))
#else
#define MAKE_OPAQUE(variable) (void)0
#endif

// Returns x, and hides its value from the optimiser. That might otherwise turn
// a mask into a branch, or shifts and additions into a call of __mulsi3. With
// another compiler's library, the time of that depends on its operands.
static ALWAYS_INLINE uint32_t opaque(uint32_t x) { return xise_ct_opaque(x); }

#endif
