// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#include "bytes.h"

WEAK size_t strlen(const char *string) {
  for (const char *p = string;; p += ROUND)
    FOR_ROUND(i) {
      if (!p[i])
        return (size_t)(p + i - string);
    }
}
