// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces picolibc's fgetc, which makes a call to look for the byte of ungetc.

#include "file.h"

WEAK int fgetc(FILE *stream) {
  if (!(stream->flags & __SRD))
    return EOF;
  int c = (int)stream->unget;
  if (__builtin_expect(c, 0)) {
    stream->unget = 0;
    return (unsigned char)c;
  }
  c = stream->get(stream);
  if (__builtin_expect(c >= 0, 1))
    return (unsigned char)c;
  stream->flags |= c == _FDEV_ERR ? __SERR : __SEOF;
  return EOF;
}

WEAK __attribute__((alias("fgetc"))) int(getc)(FILE *stream);
