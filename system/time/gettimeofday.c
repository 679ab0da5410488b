// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The C library's time calls this.

#include <sys/time.h>

#include "host_time.h"

// n / 1000, exact for all 32-bit n. A division's cycles would depend on n.
static uint32_t thousands(uint32_t n) {
  return (uint32_t)(n * UINT64_C(274877907) >> 38);
}

WEAK int gettimeofday(struct timeval *restrict now, void *restrict zone) {
  NEEDS_XISE_RUN();
  struct timespec exact;
  if (get_host_time(&exact) < 0)
    return -1;
  if (now)
    *now = (struct timeval){exact.tv_sec,
                            (suseconds_t)thousands((uint32_t)exact.tv_nsec)};
  if (zone)
    *(struct timezone *)zone = (struct timezone){0, 0};
  return 0;
}
