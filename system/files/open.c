// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <fcntl.h>
#include <stdarg.h>

#include "files.h"

WEAK int open(const char *path, int flags, ...) {
  NEEDS_XISE_RUN();
  va_list rest;
  va_start(rest, flags);
  mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  return __xise_open(path, flags, mode);
}
