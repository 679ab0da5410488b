// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The host's time of day, or that of xise-run's --seed.

#ifndef XISE_HOST_TIME_H
#define XISE_HOST_TIME_H

#include <stdint.h>
#include <time.h>

#include "../host.h"

enum { LINUX_CLOCK_REALTIME = 0 };

static inline int get_host_time(struct timespec *now) {
  int64_t words[2] = {0, 0};
  long result =
      syscall3(SYSCALL_CLOCK_GETTIME, LINUX_CLOCK_REALTIME, (long)words, 0);
  *now = (struct timespec){words[0], (long)words[1]};
  return __xise_checked(result);
}

#endif
