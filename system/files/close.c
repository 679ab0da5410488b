// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "files.h"

WEAK int close(int fd) {
  NEEDS_XISE_RUN();
  return is_console(fd) ? 0 : __xise_close(fd);
}
