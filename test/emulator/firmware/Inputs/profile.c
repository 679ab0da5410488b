// Work under a fast tick, in one task or in many.

#include "firmware.h"
#include "switch.h"
#include <stdio.h>

enum { TICK = 997, SLICE = 1500, NAP = 1000000, MAX_TASKS = 300 };

static volatile uint32_t ticks, sink;

static NOINLINE uint32_t leaf(uint32_t x) {
  for (int i = 0; i < 4; i++)
    x = (x ^ x << 13 ^ x >> 17 ^ x << 5) + 1;
  return x;
}

static NOINLINE void work(void) {
  for (int i = 0; i < 300; i++)
    sink = leaf(sink);
}

static NOINLINE void count_tick(void) {
  ticks++;
  timer_set(timer_now() + TICK);
}

static HANDLER_ATTRIBUTES void tick(void) { count_tick(); }

static void ticking(void) {
  timer_start(tick, timer_now() + TICK);
  work();
  timer_set(timer_now() + NAP);
  timer_wait();
  timer_stop();
  printf("%u\n", (unsigned)ticks);
}

static void undisturbed(void) { work(); }

static frame *tasks[MAX_TASKS];
static unsigned task_count, running;

frame *schedule(frame *task) {
  tasks[running] = task;
  running = (running + 1) % task_count;
  ticks++;
  timer_set(timer_now() + SLICE);
  return tasks[running];
}

static void other_task(void) {
  for (;;)
    work();
}

// The stacks are in RAM that the board's linker script leaves alone.
static void run_tasks(unsigned count, unsigned switches) {
  task_count = count;
  for (unsigned i = 1; i < count; i++)
    tasks[i] = new_task((char *)0x81000000 + i * 0x2000, other_task);
  timer_start(switch_tasks, timer_now() + SLICE);
  while (ticks < switches)
    ;
  timer_stop();
  printf("%u\n", (unsigned)ticks);
}

static void three_tasks(void) { run_tasks(3, 600); }

static void many_tasks(void) { run_tasks(MAX_TASKS, 4 * MAX_TASKS); }

// RAM outside the program keeps its content, and the UART its input.
static void resets(void) {
  volatile uint32_t *rounds = (volatile uint32_t *)0x81000000;
  work();
  if (++*rounds < 3)
    for (;;)
      FINISHER = 0x7777;
}

int main(void) {
  static const Scene scenes[] = {SCENE(ticking),     SCENE(undisturbed),
                                 SCENE(three_tasks), SCENE(many_tasks),
                                 SCENE(resets),      {0}};
  return play(scenes);
}
