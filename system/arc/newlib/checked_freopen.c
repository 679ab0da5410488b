// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// freopen, which keeps the stream if there is no path, and whose mode a starts
// at the end of the file.

#include <stdio.h>

FILE *__unchecked_freopen_r(struct _reent *state, const char *path,
                            const char *mode, FILE *stream);

FILE *_freopen_r(struct _reent *state, const char *path, const char *mode,
                 FILE *stream) {
  if (!path)
    return stream;
  stream = __unchecked_freopen_r(state, path, mode, stream);
  if (stream && stream->_flags & __SAPP && !(stream->_flags & __SRW))
    _fseek_r(state, stream, 0, SEEK_END);
  return stream;
}

FILE *freopen(const char *path, const char *mode, FILE *stream) {
  return _freopen_r(_REENT, path, mode, stream);
}
