// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#define DIRECTION DOWN
#include "copy.h"

WEAK void *memmove(void *to, const void *from, size_t size) {
  if ((uintptr_t)to - (uintptr_t)from >= size)
    return __xise_copy_up(to, from, size);
  return copy(to, (const byte *)from + size, size, (byte *)to + size);
}
