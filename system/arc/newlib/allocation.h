// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Three of newlib's allocators let a size wrap around, and then return a block
// that is too small. The build gives them the names below, and the files beside
// this one check the size before they call them.

#ifndef XISE_NEWLIB_ALLOCATION_H
#define XISE_NEWLIB_ALLOCATION_H

#include <errno.h>
#include <malloc.h>
#include <stdint.h>

void *__unchecked_calloc_r(struct _reent *state, size_t count, size_t size);
void *__unchecked_memalign_r(struct _reent *state, size_t alignment,
                             size_t size);
void *__unchecked_pvalloc_r(struct _reent *state, size_t size);

// malloc gives no larger block.
#define LARGEST_BLOCK ((size_t)PTRDIFF_MAX)

static inline void *refuse(struct _reent *state) {
  state->_errno = ENOMEM;
  return NULL;
}

#endif
