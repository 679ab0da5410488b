// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The C library's clock calls this. A tick is one cycle of the model.

#include <sys/times.h>
#include <xise/sim.h>

#include "../host.h"

WEAK clock_t times(struct tms *spent) {
  NEEDS_XISE_RUN();
  clock_t ticks = (clock_t)xise_cycles();
  if (spent)
    *spent = (struct tms){.tms_utime = ticks};
  return ticks;
}
