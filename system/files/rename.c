// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// picolibc has no rename, and newlib's cannot replace a file or move a folder.

#include <stdio.h>

#include "files.h"

// It is null in a program with an unlink of its own.
#pragma weak __xise_rename

WEAK int rename(const char *from, const char *to) {
  if (__xise_rename)
    return __xise_rename(from, to);
  return link(from, to) < 0 ? -1 : unlink(from);
}
