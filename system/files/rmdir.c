// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "files.h"

WEAK int rmdir(const char *path) {
  NEEDS_XISE_RUN();
  return unlink_at(path, LINUX_AT_REMOVEDIR);
}
