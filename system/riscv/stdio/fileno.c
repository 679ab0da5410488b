// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <stdio-bufio.h>
#include <unistd.h>

#include "file.h"

WEAK int fileno(FILE *stream) {
  if (stream->flags & IS_FILE)
    return file_of(stream)->fd;
  if (stream->flags & __SBUF)
    return ((struct __file_bufio *)stream)->fd;
  if (stream == stdin)
    return STDIN_FILENO;
  if (stream == stdout)
    return STDOUT_FILENO;
  return stream == stderr ? STDERR_FILENO : fail(EBADF);
}
