// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// picolibc's ftell seeks by 0, which a stream cannot tell from an fseek that
// drops the byte of ungetc.

#include "file.h"

WEAK long ftell(FILE *stream) {
  struct file *file = file_of(stream);
  if (stream->flags & IS_FILE)
    return file->ftell(stream);
  if (stream->flags & __SEXT && file->stream.seek)
    return file->stream.seek(stream, 0, SEEK_CUR);
  return fail(ESPIPE);
}

WEAK __attribute__((alias("ftell"))) __off_t ftello(FILE *stream);
