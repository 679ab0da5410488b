// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the C library needs of an operating system. Each function is weak, so
// that a program can replace any one of them.

#include <signal.h>
#include <unistd.h>

#include "host.h"

// Turns a system call's result into -1 and errno. Linux and the C library have
// the same error numbers up to ERANGE, and any higher one becomes EIO. That
// spares every program the table of errors.c.
static long with_errno(long result) {
  if (result >= 0)
    return result;
  errno = result >= -ERANGE ? (int)-result : EIO;
  return -1;
}

WEAK ssize_t read(int fd, void *buffer, size_t size) {
  return with_errno(syscall3(SYSCALL_READ, fd, (long)buffer, (long)size));
}

WEAK ssize_t write(int fd, const void *buffer, size_t size) {
  return with_errno(syscall3(SYSCALL_WRITE, fd, (long)buffer, (long)size));
}

WEAK void _exit(int status) {
  for (;;)
    syscall3(SYSCALL_EXIT_GROUP, status, 0, 0);
}

// The program is the only process.
WEAK pid_t getpid(void) { return 1; }

// abort and raise call this. Linux and the C library have the same numbers for
// C's six standard signals.
WEAK int kill(pid_t pid, int signal) {
  if (pid != getpid())
    return (int)with_errno(-ESRCH);
  if (signal != SIGABRT && signal != SIGFPE && signal != SIGILL &&
      signal != SIGINT && signal != SIGSEGV && signal != SIGTERM)
    return (int)with_errno(-EINVAL);
  long self = syscall3(SYSCALL_GETPID, 0, 0, 0);
  return (int)with_errno(syscall3(SYSCALL_KILL, self, signal, 0));
}
