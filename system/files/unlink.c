// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A program that links this unlink has the host's files, so remove and rename
// may use the two other functions.

#include "files.h"

WEAK int unlink(const char *path) {
  NEEDS_XISE_RUN();
  return unlink_at(path, 0);
}

int __xise_remove_folder(const char *path) {
  return unlink_at(path, LINUX_AT_REMOVEDIR);
}

int __xise_rename(const char *from, const char *to) {
  return __xise_checked(syscall5(SYSCALL_RENAMEAT2, LINUX_AT_FDCWD, (long)from,
                                 LINUX_AT_FDCWD, (long)to, 0));
}
