// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <string.h>

#define DIRECTION UP
#include "copy.h"

void *__xise_copy_up(void *to, const void *from, size_t size) {
  return copy(to, from, size, to);
}

void *memcpy(void *to, const void *from, size_t size)
    __attribute__((weak, alias("__xise_copy_up")));
