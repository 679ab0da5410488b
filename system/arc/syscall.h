// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How a program makes a Linux system call on ARC.

#ifndef XISE_SYSCALL_H
#define XISE_SYSCALL_H

#include "../syscall_numbers.h"

// Each returns the call's result, or a negated Linux error number.
static inline long syscall3(enum syscall number, long x, long y, long z) {
  register long r0 __asm__("r0") = x;
  register long r1 __asm__("r1") = y;
  register long r2 __asm__("r2") = z;
  register long id __asm__("r8") = (long)number;
  __asm__ volatile("trap_s 0"
                   : "+r"(r0)
                   : "r"(r1), "r"(r2), "r"(id)
                   : "memory");
  return r0;
}

static inline long syscall5(enum syscall number, long x, long y, long z, long w,
                            long v) {
  register long r0 __asm__("r0") = x;
  register long r1 __asm__("r1") = y;
  register long r2 __asm__("r2") = z;
  register long r3 __asm__("r3") = w;
  register long r4 __asm__("r4") = v;
  register long id __asm__("r8") = (long)number;
  __asm__ volatile("trap_s 0"
                   : "+r"(r0)
                   : "r"(r1), "r"(r2), "r"(r3), "r"(r4), "r"(id)
                   : "memory");
  return r0;
}

// An instruction that has no effect, but does not link without the symbol.
#define REQUIRE_SYMBOL(name) __asm__ volatile("mov 0, @" #name)

#endif
