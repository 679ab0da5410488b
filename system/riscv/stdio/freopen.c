// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <fcntl.h>

#include "console.h"
#include "file.h"

// These take the place of console.c's streams, with room to become files.
struct file __xise_input = {.stream.cfile.file = INPUT};
struct file __xise_output = {.stream.cfile.file = OUTPUT};
struct file __xise_error = {.stream.cfile.file = ERROR};

WEAK FILE *freopen(const char *path, const char *mode, FILE *stream) {
  // Text and binary are the same, and no other change of mode is possible.
  if (!path)
    return stream;
  struct file *file = file_of(stream);
  bool has_room = stream->flags & IS_FILE || file == &__xise_input ||
                  file == &__xise_output || file == &__xise_error;
  if (!has_room) {
    errno = EBADF;
    return NULL;
  }
  __xise_detach(file);
  int flags = __xise_open_flags(mode);
  int fd = flags < 0 ? -1 : open(path, flags, 0666);
  return fd < 0 ? NULL : __xise_attach(file, fd, flags);
}
