// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// picolibc declares these two, and lacks them.

#include "file.h"

WEAK int fgetpos(FILE *stream, fpos_t *position) {
  *position = ftell(stream);
  return *position < 0 ? -1 : 0;
}

WEAK int fsetpos(FILE *stream, fpos_t *position) {
  long offset = (long)*position;
  return offset == *position ? fseek(stream, offset, SEEK_SET)
                             : fail(EOVERFLOW);
}
