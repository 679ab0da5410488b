// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ftello, which ftell and fseek call too, without an overflow of the position.

#include <errno.h>
#include <stdio.h>

off_t __unchecked_ftello_r(struct _reent *state, FILE *stream);

off_t _ftello_r(struct _reent *state, FILE *stream) {
  // The position that newlib keeps may have wrapped, so lseek is asked.
  stream->_flags &= ~__SOFF;
  off_t position = __unchecked_ftello_r(state, stream);
  if (position >= -1)
    return position;
  // Adding the unwritten bytes has overflowed.
  state->_errno = EOVERFLOW;
  return -1;
}

off_t ftello(FILE *stream) { return _ftello_r(_REENT, stream); }
