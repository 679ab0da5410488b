// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <fcntl.h>
#include <unistd.h>

#include "file.h"

WEAK FILE *fopen(const char *path, const char *mode) {
  int flags = __xise_open_flags(mode);
  int fd = flags < 0 ? -1 : open(path, flags, 0666);
  if (fd < 0)
    return NULL;
  FILE *stream = fdopen(fd, mode);
  if (!stream)
    close(fd);
  return stream;
}
