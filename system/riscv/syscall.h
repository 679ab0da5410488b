// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How a program makes a Linux system call on RISC-V.

#ifndef XISE_SYSCALL_H
#define XISE_SYSCALL_H

#include "../syscall_numbers.h"

#ifdef __riscv_abi_rve
#define NUMBER_REGISTER "t0"
#else
#define NUMBER_REGISTER "a7"
#endif

// Each returns the call's result, or a negated Linux error number.
static inline long syscall3(enum syscall number, long x, long y, long z) {
  register long a0 __asm__("a0") = x;
  register long a1 __asm__("a1") = y;
  register long a2 __asm__("a2") = z;
  register long id __asm__(NUMBER_REGISTER) = (long)number;
  __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a2), "r"(id) : "memory");
  return a0;
}

static inline long syscall4(enum syscall number, long x, long y, long z,
                            long w) {
  register long a0 __asm__("a0") = x;
  register long a1 __asm__("a1") = y;
  register long a2 __asm__("a2") = z;
  register long a3 __asm__("a3") = w;
  register long id __asm__(NUMBER_REGISTER) = (long)number;
  __asm__ volatile("ecall"
                   : "+r"(a0)
                   : "r"(a1), "r"(a2), "r"(a3), "r"(id)
                   : "memory");
  return a0;
}

static inline long syscall5(enum syscall number, long x, long y, long z, long w,
                            long v) {
  register long a0 __asm__("a0") = x;
  register long a1 __asm__("a1") = y;
  register long a2 __asm__("a2") = z;
  register long a3 __asm__("a3") = w;
  register long a4 __asm__("a4") = v;
  register long id __asm__(NUMBER_REGISTER) = (long)number;
  __asm__ volatile("ecall"
                   : "+r"(a0)
                   : "r"(a1), "r"(a2), "r"(a3), "r"(a4), "r"(id)
                   : "memory");
  return a0;
}

// An instruction that has no effect, but does not link without the symbol.
#define REQUIRE_SYMBOL(name) __asm__ volatile("addi x0, x0, %lo(" #name ")")

#endif
