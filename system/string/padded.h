// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_STRING_PADDED_H
#define XISE_STRING_PADDED_H

#include <string.h>

#include "bytes.h"

// stpncpy, whose name a program in ISO C may use for something else.
INLINE char *copy_and_pad(char *to, const char *from, size_t size) {
  for (; size; size--) {
    char next = *from++;
    if (!next)
      return memset(to, 0, size);
    *to++ = next;
  }
  return to;
}

#endif
