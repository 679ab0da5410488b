// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#include "bytes.h"

WEAK char *strcpy(char *to, const char *from) {
  for (char *p = to;; p += ROUND, from += ROUND)
    FOR_ROUND(i) {
      char next = from[i];
      p[i] = next;
      if (!next)
        return to;
    }
}
