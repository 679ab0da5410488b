// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "files.h"

WEAK off_t lseek(int fd, off_t offset, int whence) {
  NEEDS_XISE_RUN();
  return is_console(fd) ? fail(ESPIPE) : __xise_lseek(fd, offset, whence);
}
