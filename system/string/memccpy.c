// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#include "bytes.h"

WEAK void *memccpy(void *to, const void *from, int last, size_t size) {
  byte *p = to;
  for (const byte *q = from; size; size--) {
    byte next = *q++;
    *p++ = next;
    if (next == (byte)last)
      return p;
  }
  return NULL;
}
