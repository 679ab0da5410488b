// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#include "bytes.h"

// The size may exceed the object, if that has the byte.
WEAK void *memchr(const void *memory, int wanted, size_t size) {
  const byte *p = memory;
  for (size_t rounds = size / ROUND; rounds; rounds--, p += ROUND)
    FOR_ROUND(i) {
      if (p[i] == (byte)wanted)
        return (void *)(p + i);
    }
  for (size %= ROUND; size; size--, p++)
    if (*p == (byte)wanted)
      return (void *)p;
  return NULL;
}
