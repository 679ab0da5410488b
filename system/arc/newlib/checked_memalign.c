// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// memalign and aligned_alloc, without an overflow of the padded size.

#include "allocation.h"

void *_memalign_r(struct _reent *state, size_t alignment, size_t size) {
  if ((uint64_t)alignment + size > LARGEST_BLOCK)
    return refuse(state);
  return __unchecked_memalign_r(state, alignment, size);
}
