// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#include "bytes.h"

WEAK char *strchr(const char *string, int wanted) {
  for (;; string += ROUND)
    FOR_ROUND(i) {
      if (string[i] == (char)wanted)
        return (char *)string + i;
      if (!string[i])
        return NULL;
    }
}
