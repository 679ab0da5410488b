// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Random bytes from the host, or those of xise-run's --seed.

#include <unistd.h>

#include "host.h"

// Up to this size, Linux fills the whole buffer in one call.
enum { MOST_BYTES = 256 };

WEAK int getentropy(void *buffer, size_t size) {
  NEEDS_XISE_RUN();
  if (size > MOST_BYTES)
    return fail(EIO);
  if (size == 0)
    return 0;
  long count = syscall3(SYSCALL_GETRANDOM, (long)buffer, (long)size, 0);
  if (__xise_checked(count) < 0)
    return -1;
  return (size_t)count == size ? 0 : fail(EIO);
}
