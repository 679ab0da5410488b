// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#include "bytes.h"

WEAK int strcmp(const char *a, const char *b) {
  for (;; a += ROUND, b += ROUND)
    FOR_ROUND(i) {
      byte x = (byte)a[i], y = (byte)b[i];
      if (!x || x != y)
        return x - y;
    }
}
