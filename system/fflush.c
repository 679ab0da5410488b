// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces picolibc's fflush, which faults on fflush(NULL).

#include <stdio.h>

static int flush(FILE *stream) {
  return stream->flush && stream->flush(stream) != 0 ? EOF : 0;
}

int fflush(FILE *stream) {
  return stream ? flush(stream) : flush(stdout) | flush(stderr);
}
