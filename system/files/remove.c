// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces the C library's remove, which takes no folder.

#include <stdio.h>

#include "files.h"

// It is null in a program with an unlink of its own.
#pragma weak __xise_remove_folder

WEAK int remove(const char *path) {
  if (unlink(path) == 0)
    return 0;
  return errno == EISDIR && __xise_remove_folder ? __xise_remove_folder(path)
                                                 : -1;
}
