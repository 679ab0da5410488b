// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Opens the host's files, and serves their descriptors. Linux's flags and
// structures differ from the C library's, and its offsets always have 64 bits.

#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>

#include "files.h"

enum { LINUX_F_DUPFD = 0, LINUX_F_GETFD = 1 };
enum { LINUX_AT_EMPTY_PATH = 0x1000, LINUX_STATX_BASIC_STATS = 0x7ff };

struct linux_timestamp {
  int64_t seconds;
  uint32_t nanoseconds, reserved;
};

struct linux_statx {
  uint32_t mask, block_size;
  uint64_t attributes;
  uint32_t links, user, group;
  uint16_t mode, reserved;
  uint64_t inode, size, blocks, attributes_mask;
  struct linux_timestamp accessed, created, changed, modified;
  uint64_t rest[16];
};

_Static_assert(sizeof(struct linux_statx) == 256, "the layout is Linux's");
_Static_assert(sizeof(off_t) == sizeof(long), "LONG_MAX is the last offset");

// Returns -1 if a flag has no counterpart.
static long linux_flags(int flags) {
  static const struct {
    int ours, theirs;
  } pairs[] = {
      {O_WRONLY, 01},         {O_RDWR, 02},          {O_CREAT, 0100},
      {O_EXCL, 0200},         {O_NOCTTY, 0400},      {O_TRUNC, 01000},
      {O_APPEND, 02000},      {O_NONBLOCK, 04000},   {O_SYNC, 04010000},
      {O_DIRECTORY, 0200000}, {O_NOFOLLOW, 0400000}, {O_CLOEXEC, 02000000}};
  long result = 0;
  for (size_t i = 0; flags && i < sizeof pairs / sizeof *pairs; i++)
    if (flags & pairs[i].ours) {
      flags &= ~pairs[i].ours;
      result |= pairs[i].theirs;
    }
  return flags ? -1 : result;
}

static struct timespec time_of(const struct linux_timestamp *stamp) {
  return (struct timespec){stamp->seconds, (long)stamp->nanoseconds};
}

// What depends on the host's file system is left out, so that counts repeat:
// the device, the inode, the owner, the real blocks and the size of a folder.
static int get_status(int fd, const char *path, long flags,
                      struct stat *status) {
  struct linux_statx found;
  if (__xise_checked(syscall5(SYSCALL_STATX, fd, (long)path, flags,
                              LINUX_STATX_BASIC_STATS, (long)&found)) < 0)
    return -1;
  // NOLINTNEXTLINE(clang-analyzer-core.*): the system call has filled it.
  uint64_t size = S_ISREG(found.mode) ? found.size : 0;
  if (size > LONG_MAX)
    return fail(EOVERFLOW);
  *status = (struct stat){.st_mode = found.mode,
                          .st_nlink = 1,
                          .st_size = (off_t)size,
                          .st_atim = time_of(&found.accessed),
                          .st_mtim = time_of(&found.modified),
                          .st_ctim = time_of(&found.changed),
                          .st_blksize = BUFSIZ,
                          .st_blocks = (blkcnt_t)((size + 511) / 512)};
  return 0;
}

int __xise_stat(const char *path, struct stat *status) {
  return get_status(LINUX_AT_FDCWD, path, 0, status);
}

int __xise_fstat(int fd, struct stat *status) {
  // One negative number would mean the current folder.
  return fd < 0 ? fail(EBADF) : get_status(fd, "", LINUX_AT_EMPTY_PATH, status);
}

int __xise_close(int fd) {
  return __xise_checked(syscall3(SYSCALL_CLOSE, fd, 0, 0));
}

// If xise-run was started without a standard stream, Linux gives its number to
// the next file.
static int off_the_console(long result) {
  int fd = __xise_checked(result);
  if (!is_console(fd))
    return fd;
  result = syscall3(SYSCALL_FCNTL, fd, LINUX_F_DUPFD, STDERR_FILENO + 1);
  __xise_close(fd);
  return __xise_checked(result);
}

int __xise_open(const char *path, int flags, mode_t mode) {
  long translated = linux_flags(flags);
  if (translated < 0)
    return fail(EINVAL);
  int fd = off_the_console(syscall5(SYSCALL_OPENAT, LINUX_AT_FDCWD, (long)path,
                                    translated, (long)mode, 0));
  // POSIX refuses a file whose size does not fit into an off_t.
  struct stat status;
  if (sizeof(off_t) < 8 && fd >= 0 && __xise_fstat(fd, &status) < 0) {
    __xise_close(fd);
    return -1;
  }
  return fd;
}

int __xise_open_unnamed(void) {
  return off_the_console(syscall3(SYSCALL_MEMFD_CREATE, (long)"tmpfile", 0, 0));
}

// Returns the new position, or a negated Linux error number.
static int64_t seek(int fd, int64_t offset, int whence) {
  if (sizeof(long) == 8)
    return syscall3(SYSCALL_LSEEK, fd, (long)offset, whence);
  int64_t position = 0;
  long error = syscall5(SYSCALL_LSEEK, fd, (long)(offset >> 32), (long)offset,
                        (long)&position, whence);
  return error ? error : position;
}

off_t __xise_lseek(int fd, off_t offset, int whence) {
  int64_t before = whence == SEEK_END ? seek(fd, 0, SEEK_CUR) : 0;
  int64_t after = seek(fd, offset, whence);
  if (after < 0)
    return __xise_checked((long)after);
  if (after <= LONG_MAX)
    return (off_t)after;
  seek(fd, whence == SEEK_END ? before : after - offset, SEEK_SET);
  return fail(EOVERFLOW);
}

int __xise_no_terminal(int fd) {
  return fail(syscall3(SYSCALL_FCNTL, fd, LINUX_F_GETFD, 0) < 0 ? EBADF
                                                                : ENOTTY);
}
