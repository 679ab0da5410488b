// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#include "bytes.h"

WEAK int strncmp(const char *a, const char *b, size_t size) {
  for (size_t rounds = size / ROUND; rounds; rounds--, a += ROUND, b += ROUND)
    FOR_ROUND(i) {
      byte x = (byte)a[i], y = (byte)b[i];
      if (!x || x != y)
        return x - y;
    }
#pragma nounroll
  for (size %= ROUND; size; size--) {
    byte x = (byte)*a++, y = (byte)*b++;
    if (!x || x != y)
      return x - y;
  }
  return 0;
}
