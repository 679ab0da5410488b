// A scheduler for examples/machine/switch.S. The test defines TICK, in cycles.

#include "rtos.h"
#include "switch.h"
#include "timer.h"

static frame *tasks[2];

frame *schedule(frame *task) {
  static uint32_t ticks;
  on_tick();
  timer_set(timer_now() + TICK + ticks * 7 % 101);
  // The first tick comes from start_tasks, which never runs again.
  if (ticks)
    tasks[ticks % 2] = task;
  return tasks[++ticks % 2];
}

static void first(void) { task_entry((void *)0); }
static void second(void) { task_entry((void *)1); }

void start_tasks(void) {
  static _Alignas(16) char stacks[2][12 * 1024];
  tasks[0] = new_task(stacks[0] + sizeof stacks[0], first);
  tasks[1] = new_task(stacks[1] + sizeof stacks[1], second);
  timer_start(switch_tasks, 0);
  for (;;)
    timer_wait();
}
