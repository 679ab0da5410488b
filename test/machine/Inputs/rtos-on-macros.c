// A scheduler for rtos-switch.S. The test defines TICK, in cycles.

#include "freertos_risc_v_chip_specific_extensions.h"
#include "rtos.h"
#include "timer.h"
#include <string.h>

// A frame, from sp upwards.
typedef struct {
  void (*pc)(void *);
  uint32_t additional[portasmADDITIONAL_CONTEXT_SIZE];
  uintptr_t x1_to_x31[31];
} frame;

void trap(void);
_Noreturn void start_first_task(frame *task);

static frame *waiting;

frame *schedule(frame *task) {
  static uint32_t ticks;
  on_tick();
  // The period varies, and one tick in three returns to the same task.
  timer_set(timer_now() + TICK + ++ticks * 7 % 101);
  if (ticks % 3 == 0)
    return task;
  frame *next = waiting;
  waiting = task;
  return next;
}

static frame *new_task(uintptr_t number) {
  static _Alignas(16) char stacks[2][12 * 1024];
  memset(stacks[number], 0xa5, sizeof stacks[number]);
  frame *task = (frame *)(stacks[number] + sizeof stacks[number]) - 1;
  task->pc = task_entry;
  memset(task->additional, 0, sizeof task->additional);
  task->x1_to_x31[10 - 1] = number;
  return task;
}

void start_tasks(void) {
  waiting = new_task(1);
  frame *first = new_task(0);
  timer_start(trap, TIMER_NEVER);
  timer_stop();
  timer_set(timer_now() + TICK);
  start_first_task(first);
}
