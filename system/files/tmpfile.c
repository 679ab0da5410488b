// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces the C library's tmpfile, whose search for a free name takes a time
// that depends on the host's other files.

#include <fcntl.h>
#include <stdio.h>

#include "files.h"

// It is null in a program with files of its own.
#pragma weak __xise_open_unnamed

static int open_and_unlink(void) {
  char name[L_tmpnam];
  if (!tmpnam(name))
    return -1;
  int fd = open(name, O_RDWR | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
  if (fd >= 0)
    unlink(name);
  return fd;
}

WEAK FILE *tmpfile(void) {
  int fd = __xise_open_unnamed ? __xise_open_unnamed() : open_and_unlink();
  if (fd < 0)
    return NULL;
  FILE *stream = fdopen(fd, "w+");
  if (!stream)
    close(fd);
  return stream;
}
