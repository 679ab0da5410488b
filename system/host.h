// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the functions share that ask the host for files, time and entropy.

#ifndef XISE_HOST_H
#define XISE_HOST_H

#include <errno.h>

#include "syscall.h"

// A program may define any function of the C environment itself.
#define WEAK __attribute__((weak))

// Begins each function that firmware has to write for its board. Only our
// crt0.o defines the symbol, so other start-up code gets a link error that
// names the function, and no Linux system call. Each such function has a file
// of its own, so that the error names no other.
#ifndef NEEDS_XISE_RUN
#define NEEDS_XISE_RUN() REQUIRE_SYMBOL(__firmware_must_define_this_function)
#endif

// Sets errno, and returns -1.
static inline int fail(int error) {
  errno = error;
  return -1;
}

// Returns a system call's result, or turns it into -1 and errno.
int __xise_checked(long result);

#endif
