// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "common/wipe.h"

#include "common/compiler.h"

// More than the deepest routine uses. A test checks that in every library
// built.
enum { WIPED_BYTES = 1024 };

NOINLINE void xise_wipe_stack(void) {
  volatile uintptr_t area[WIPED_BYTES / sizeof(uintptr_t)];
  for (unsigned i = 0; i < sizeof area / sizeof area[0]; i++)
    area[i] = 0;
}
