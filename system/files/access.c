// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "files.h"

WEAK int access(const char *path, int mode) {
  NEEDS_XISE_RUN();
  return __xise_checked(
      syscall3(SYSCALL_FACCESSAT, LINUX_AT_FDCWD, (long)path, mode));
}
