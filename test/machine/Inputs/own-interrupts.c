// Handlers and a second task use instructions with state, while the interrupted
// code does too. Prints for each how many checks failed.

#include "own-state.h"
#include "switch.h"
#include "timer.h"
#include <stdio.h>

static volatile uint32_t traps, failures;

// The period varies, so that traps fall on all parts of the work.
static void set_timer(void) {
  timer_set(timer_now() + 3000 + ++traps * 7 % 101);
}

static inline __attribute__((always_inline)) void work(uint32_t seed) {
  fill(seed);
  if (!holds(seed))
    failures++;
}

__attribute__((noinline)) static void callee(void) { work(traps); }

#define HANDLER(name, statement)                                               \
  HANDLER_ATTRIBUTES __attribute__((flatten)) static void name(void) {         \
    statement;                                                                 \
    set_timer();                                                               \
  }

#ifdef __arc__
#define SET_COUNT "user_set_count 0, sp, 0"
#define SHIFT "user_shift %0, sp, 0"
#else
#define SET_COUNT "user.set_count sp"
#define SHIFT "user.shift %0, sp"
#endif

#if XISE_HAS_USER
HANDLER(leaf, work(traps))
HANDLER(one_variable, set_count(traps))
HANDLER(caller, callee())
HANDLER(assembly, __asm__ volatile(SET_COUNT))

// The control. Without `volatile`, the compiler does not see this change.
static volatile uint32_t shifted_out;
HANDLER(unseen, __asm__(SHIFT : "=r"(shifted_out)))
#endif

static frame *waiting;

frame *schedule(frame *task) {
  frame *next = waiting;
  waiting = task;
  callee();
  set_timer();
  return next;
}

static void second_task(void) {
  if (!holds(0))
    failures++;
  for (uint32_t seed = 1000;; seed++)
    work(seed);
}

static void run(const char *name, void (*handler)(void)) {
  traps = failures = 0;
  timer_start(handler, timer_now() + 100);
  for (uint32_t seed = 0; traps < 100; seed++)
    work(seed);
  timer_stop();
  printf("%s %u\n", name, (unsigned)failures);
}

int main(void) {
#if XISE_HAS_USER
  run("leaf", leaf);
  run("one_variable", one_variable);
  run("caller", caller);
  run("assembly", assembly);
  run("unseen", unseen);
#endif
  static _Alignas(16) char stack[2 * sizeof(frame) + 4096];
  waiting = new_task(stack + sizeof stack, second_task);
  run("task", switch_tasks);
  return 0;
}
