// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "files.h"

WEAK int fstat(int fd, struct stat *status) {
  NEEDS_XISE_RUN();
  if (!is_console(fd))
    return __xise_fstat(fd, status);
  *status = (struct stat){.st_mode = S_IFCHR};
  return 0;
}
