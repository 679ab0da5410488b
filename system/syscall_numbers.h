// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The Linux system calls that the C environment makes, on every target.

#ifndef XISE_SYSCALL_NUMBERS_H
#define XISE_SYSCALL_NUMBERS_H

enum syscall {
  SYSCALL_FCNTL = 25,
  SYSCALL_MKDIRAT = 34,
  SYSCALL_UNLINKAT = 35,
  SYSCALL_LINKAT = 37,
  SYSCALL_FACCESSAT = 48,
  SYSCALL_OPENAT = 56,
  SYSCALL_CLOSE = 57,
  SYSCALL_LSEEK = 62, // With 32-bit registers it is llseek.
  SYSCALL_READ = 63,
  SYSCALL_WRITE = 64,
  SYSCALL_EXIT_GROUP = 94,
  SYSCALL_KILL = 129,
  SYSCALL_RT_SIGPROCMASK = 135,
  SYSCALL_GETPID = 172,
  SYSCALL_RENAMEAT2 = 276,
  SYSCALL_GETRANDOM = 278,
  SYSCALL_MEMFD_CREATE = 279,
  SYSCALL_STATX = 291,
  // The one whose time has 64 bits.
  SYSCALL_CLOCK_GETTIME = sizeof(long) == 8 ? 113 : 403,
};

#endif
