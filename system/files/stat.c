// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "files.h"

WEAK int stat(const char *restrict path, struct stat *restrict status) {
  NEEDS_XISE_RUN();
  return __xise_stat(path, status);
}
