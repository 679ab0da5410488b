// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces picolibc's fflush, which faults on fflush(NULL).

#include "file.h"

// file.c has one that knows the open files too.
WEAK int __xise_flush_all(void) { return fflush(stdout) | fflush(stderr); }

WEAK int fflush(FILE *stream) {
  if (!stream)
    return __xise_flush_all();
  return stream->flush && stream->flush(stream) != 0 ? EOF : 0;
}
