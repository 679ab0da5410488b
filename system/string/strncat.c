// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#include "bytes.h"

WEAK char *strncat(char *to, const char *from, size_t size) {
  char *end = to + strlen(to);
  for (; size && *from; size--)
    *end++ = *from++;
  *end = 0;
  return to;
}
