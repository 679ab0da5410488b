// Runs each computation of arc-work.h once for every delay of the timer, until
// the interrupt comes after its end. A line has its wrong results, and the
// address at which each run was interrupted.

#include <stdio.h>

#include "arc-work.h"

enum { COUNT0 = 0x21, CONTROL0, LIMIT0, AUX_IRQ_CTRL = 0xe };

volatile uint32_t interrupted_at, handled, handler_errors;
struct job mine = TASK;
int32_t my_x[TAPS], my_y[TAPS];
volatile int my_taps = TAPS;

#define APART __attribute__((noinline))

APART int filter(void) {
  return is_filter_right(my_x, my_y, my_taps, mine.filtered);
}
APART int product(void) { return is_product_right(&mine); }
APART int chain(void) { return is_chain_right(&mine); }

static void sweep(int (*compute)(void)) {
  unsigned wrong = 0;
  for (uint32_t delay = 2, was_in_time = 1; was_in_time; delay++) {
    uint32_t before = handled;
    __builtin_arc_sr(delay, LIMIT0);
    __builtin_arc_sr(0, COUNT0);
    __builtin_arc_sr(1, CONTROL0);
    wrong += !compute();
    was_in_time = handled != before;
    while (handled == before)
      ;
    printf("%lx ", (unsigned long)interrupted_at);
  }
  printf("%u\n", wrong);
}

int main(void) {
  for (int i = 0; i < TAPS; i++) {
    my_x[i] = mine.x[i];
    my_y[i] = mine.y[i];
  }
  __builtin_arc_sr(SAVED_BY_CORE, AUX_IRQ_CTRL);
  __builtin_arc_seti(0x1f);
  sweep(filter);
  sweep(product);
  sweep(chain);
  return (int)handler_errors;
}
