// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "files.h"

WEAK int isatty(int fd) {
  NEEDS_XISE_RUN();
  return is_console(fd) ? 1 : __xise_no_terminal(fd) + 1;
}
