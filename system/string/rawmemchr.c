// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#define _GNU_SOURCE
#include <stdint.h>
#include <string.h>

#include "bytes.h"

WEAK void *rawmemchr(const void *memory, int wanted) {
  return memchr(memory, wanted, SIZE_MAX);
}
