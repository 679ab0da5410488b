// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "files.h"

WEAK int link(const char *from, const char *to) {
  NEEDS_XISE_RUN();
  return __xise_checked(syscall5(SYSCALL_LINKAT, LINUX_AT_FDCWD, (long)from,
                                 LINUX_AT_FDCWD, (long)to, 0));
}
