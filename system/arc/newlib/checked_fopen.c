// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// fopen, whose mode a+ reads from the start of the file, as in glibc.

#include <stdio.h>

FILE *__unchecked_fopen_r(struct _reent *state, const char *path,
                          const char *mode);

FILE *_fopen_r(struct _reent *state, const char *path, const char *mode) {
  FILE *stream = __unchecked_fopen_r(state, path, mode);
  if (stream && stream->_flags & __SAPP && stream->_flags & __SRW)
    _fseek_r(state, stream, 0, SEEK_SET);
  return stream;
}

FILE *fopen(const char *path, const char *mode) {
  return _fopen_r(_REENT, path, mode);
}
