// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// pvalloc, without an overflow of the size when it is rounded up to pages.

#include "allocation.h"

void *_pvalloc_r(struct _reent *state, size_t size) {
  if (size > LARGEST_BLOCK)
    return refuse(state);
  return __unchecked_pvalloc_r(state, size);
}
