// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What all the string routines share. One that finds its operand's end by
// reading goes byte by byte: a word could hold a secret that follows the end.

#ifndef XISE_STRING_BYTES_H
#define XISE_STRING_BYTES_H

// A program may define its own.
#define WEAK __attribute__((weak))
#define INLINE static inline __attribute__((always_inline))

// The optimiser must have this value here, and cannot tell where it came from.
// For a pointer in a loop, that keeps it from adding counters of its own.
#define SETTLE(value) __asm__ volatile("" : "+r"(value))

typedef unsigned char byte;

// The loop over the bytes of one round. A round moves its pointers only once.
enum { ROUND = 4 };
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define FOR_ROUND(i) _Pragma("unroll") for (int i = 0; i < ROUND; i++)

#endif
