// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The host's files, beneath the POSIX functions of this folder.
//
// Descriptors 0 to 2 are always a terminal that stays open, whatever the host
// has put there. So a pipe and a file with the same content give the same
// counts. The functions here serve all other descriptors. Each returns what its
// POSIX namesake does.

#ifndef XISE_FILES_H
#define XISE_FILES_H

#include <stdbool.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../host.h"

enum { LINUX_AT_FDCWD = -100, LINUX_AT_REMOVEDIR = 0x200 };

static inline bool is_console(int fd) { return (unsigned)fd <= STDERR_FILENO; }

// descriptors.c, which our open links.
int __xise_open(const char *path, int flags, mode_t mode);
int __xise_open_unnamed(void);
int __xise_close(int fd);
off_t __xise_lseek(int fd, off_t offset, int whence);
int __xise_fstat(int fd, struct stat *status);
int __xise_stat(const char *path, struct stat *status);
// Returns -1, with ENOTTY or EBADF.
int __xise_no_terminal(int fd);

// unlink.c.
int __xise_rename(const char *from, const char *to);
int __xise_remove_folder(const char *path);

static inline int unlink_at(const char *path, long flags) {
  return __xise_checked(
      syscall3(SYSCALL_UNLINKAT, LINUX_AT_FDCWD, (long)path, flags));
}

#endif
