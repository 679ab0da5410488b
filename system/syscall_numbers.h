// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The Linux system calls that the C environment makes, on every target.

#ifndef XISE_SYSCALL_NUMBERS_H
#define XISE_SYSCALL_NUMBERS_H

enum syscall {
  SYSCALL_READ = 63,
  SYSCALL_WRITE = 64,
  SYSCALL_EXIT_GROUP = 94,
  SYSCALL_KILL = 129,
  SYSCALL_RT_SIGPROCMASK = 135,
  SYSCALL_GETPID = 172,
};

#endif
