// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <fcntl.h>
#include <stdlib.h>

#include "file.h"

int __xise_open_flags(const char *mode) {
  int flags;
  switch (*mode) {
  case 'r':
    flags = O_RDONLY;
    break;
  case 'w':
    flags = O_WRONLY | O_CREAT | O_TRUNC;
    break;
  case 'a':
    flags = O_WRONLY | O_CREAT | O_APPEND;
    break;
  default:
    return fail(EINVAL);
  }
  while (*++mode)
    if (*mode == '+')
      flags = (flags & ~O_ACCMODE) | O_RDWR;
    else if (*mode == 'x')
      flags |= O_EXCL;
  return flags;
}

WEAK FILE *fdopen(int fd, const char *mode) {
  int flags = fd < 0 ? fail(EBADF) : __xise_open_flags(mode);
  struct file *file = flags < 0 ? NULL : malloc(sizeof *file);
  if (!file)
    return NULL;
  file->is_on_heap = true;
  return __xise_attach(file, fd, flags);
}
