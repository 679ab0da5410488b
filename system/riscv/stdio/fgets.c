// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces picolibc's fgets, which drops a last line that has no newline.

#include "file.h"

// Out of line, so that the path for files needs no frame.
__attribute__((noinline)) static char *get_line(char *line, int size,
                                                FILE *stream) {
  char *to = line;
  while (--size) {
    int c = fgetc(stream);
    if (c < 0) {
      if (to == line || !feof(stream))
        return NULL;
      break;
    }
    *to++ = (char)c;
    if (c == '\n')
      break;
  }
  *to = '\0';
  return line;
}

WEAK char *fgets(char *line, int size, FILE *stream) {
  if (size <= 0)
    return NULL;
  if (stream->flags & IS_FILE)
    return file_of(stream)->fgets(line, size, stream);
  return get_line(line, size, stream);
}
