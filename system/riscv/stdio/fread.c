// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces picolibc's fread, which takes a file's bytes one by one.

#include "file.h"

// As put_items in fwrite.c.
__attribute__((noinline)) static size_t get_items(char *to, size_t size,
                                                  size_t count, FILE *stream) {
  size_t done = 0;
  if (size)
    for (; done != count; done++) {
      char *end = to + size;
      do {
        int c = fgetc(stream);
        if (c < 0)
          return done;
        *to++ = (char)c;
        __asm__("" : "+r"(to));
      } while (to != end);
    }
  return done;
}

WEAK size_t fread(void *data, size_t size, size_t count, FILE *stream) {
  if (stream->flags & IS_FILE)
    return file_of(stream)->fread(data, size, count, stream);
  return get_items(data, size, count, stream);
}
