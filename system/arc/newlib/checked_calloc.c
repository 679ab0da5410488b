// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// calloc, without an overflow of the product.

#include "allocation.h"

void *_calloc_r(struct _reent *state, size_t count, size_t size) {
  if ((uint64_t)count * size > LARGEST_BLOCK)
    return refuse(state);
  return __unchecked_calloc_r(state, count, size);
}
