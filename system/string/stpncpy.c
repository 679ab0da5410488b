// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#include "padded.h"

WEAK char *stpncpy(char *to, const char *from, size_t size) {
  return copy_and_pad(to, from, size);
}
