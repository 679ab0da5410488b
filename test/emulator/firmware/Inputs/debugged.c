#include "firmware.h"
#include <xise/intrin.h>

static volatile int status;

static HANDLER_ATTRIBUTES void tick(void) {
  status = 40; // in the handler
  timer_set(TIMER_NEVER);
}

int main(void) {
  xise_mword_set(1, 0xabc);
  timer_start(tick, timer_now() + 5000);
  timer_wait();
  if (status == 1) {
    handle_faults(0);
    LOAD_FROM_NOWHERE(status); // fault
  }
  return status + 2;
}
