// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <time.h>

#include "../host.h"

WEAK int timespec_get(struct timespec *now, int base) {
  return base == TIME_UTC && clock_gettime(CLOCK_REALTIME, now) == 0 ? base : 0;
}
