// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces picolibc's fwrite, which gives a file its bytes one by one.

#include "file.h"

// Out of line, so that the path for files needs no frame.
__attribute__((noinline)) static size_t put_items(const char *from, size_t size,
                                                  size_t count, FILE *stream) {
  size_t done = 0;
  if (stream->flags & __SWR && size)
    for (; done != count; done++) {
      const char *end = from + size;
      do {
        if (stream->put(*from++, stream) < 0)
          return done;
        // Keeps the optimiser from adding a counter, and so a saved register.
        __asm__("" : "+r"(from));
      } while (from != end);
    }
  return done;
}

WEAK size_t fwrite(const void *data, size_t size, size_t count, FILE *stream) {
  if (stream->flags & IS_FILE)
    return file_of(stream)->fwrite(data, size, count, stream);
  return put_items(data, size, count, stream);
}
