// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The time of day is the host's. The other clocks count the model's cycles, at
// CLOCKS_PER_SEC.

#include <xise/sim.h>

#include "host_time.h"

WEAK int clock_gettime(clockid_t clock, struct timespec *now) {
  NEEDS_XISE_RUN();
  if (clock == CLOCK_REALTIME)
    return get_host_time(now);
  if (clock != CLOCK_MONOTONIC && clock != CLOCK_PROCESS_CPUTIME_ID)
    return fail(EINVAL);
  uint64_t cycles = xise_cycles();
  now->tv_sec = (time_t)(cycles / CLOCKS_PER_SEC);
  now->tv_nsec =
      (long)(cycles % CLOCKS_PER_SEC) * (1000000000 / CLOCKS_PER_SEC);
  return 0;
}
