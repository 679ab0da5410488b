// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#include "bytes.h"

WEAK char *stpcpy(char *to, const char *from) {
  while ((*to = *from++))
    to++;
  return to;
}
