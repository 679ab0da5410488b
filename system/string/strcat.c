// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#include "bytes.h"

WEAK char *strcat(char *to, const char *from) {
  // NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.strcpy)
  strcpy(to + strlen(to), from);
  return to;
}
