// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "files.h"

WEAK int mkdir(const char *path, mode_t mode) {
  NEEDS_XISE_RUN();
  return __xise_checked(
      syscall3(SYSCALL_MKDIRAT, LINUX_AT_FDCWD, (long)path, (long)mode));
}
