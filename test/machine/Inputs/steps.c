// Interrupts a partial product at each of its cycles in turn, in several ways.
// Prints for each way the times of the traps that came right after a step.
// Traps at the first wrong result.
//
// The test defines WORDS, and the operands and results of two products.

#include "switch.h"
#include "timer.h"
#include <stdio.h>
#include <string.h>
#include <xise/intrin.h>
#include <xise/sim.h>

enum { DONE = 2, BUSY = 4 };

typedef struct {
  uint32_t a[WORDS], b[WORDS], n[WORDS], result[WORDS];
} product;

static const product mine = MINE, theirs = THEIRS;

volatile uint32_t trap_cycle, trap_mmulctl;
const void *volatile trap_pc, *volatile trap_loop_start,
                                  *volatile trap_loop_end;
static volatile uint32_t traps, their_products;

void probe_without_mmul(void), probe_with_whole(void), probe_with_partial(void);
void probe_with_callee(void), probe_switch_tasks(void);

// Inlined with all that they use, so that a handler can be a leaf.
#define INLINE static inline __attribute__((always_inline))

INLINE void check(const uint32_t *r, const product *p) {
  for (int i = 0; i < WORDS; i++)
    if (r[i] != p->result[i])
      __builtin_trap();
}

INLINE void their_product(int partial) {
  uint32_t r[WORDS];
  if (partial)
    xise_mmul_partial(r, theirs.a, theirs.b, theirs.n, WORDS);
  else
    xise_mmul(r, theirs.a, theirs.b, theirs.n, WORDS);
  check(r, &theirs);
  their_products++;
}

__attribute__((noinline)) static void callee(void) { their_product(1); }

#define HANDLER(name, statement)                                               \
  HANDLER_ATTRIBUTES __attribute__((flatten)) void name(void) {                \
    statement;                                                                 \
    timer_set(TIMER_NEVER);                                                    \
    traps++;                                                                   \
  }

HANDLER(without_mmul, )
HANDLER(with_whole, their_product(0))
HANDLER(with_partial, their_product(1))
HANDLER(with_callee, callee())

static void idle_task(void) {
  for (;;)
    ;
}

// It is mostly switched out in the middle of a product of its own.
static void busy_task(void) {
  for (;;)
    their_product(1);
}

static frame *waiting;

// Gives the other task one slice, whose end the probe does not see.
frame *schedule(frame *task) {
  static int other_runs;
  frame *next = waiting;
  waiting = task;
  other_runs = !other_runs;
  timer_handle(switch_tasks);
  timer_set(other_runs ? timer_now() + 500 + 170 * WORDS : TIMER_NEVER);
  traps += !other_runs;
  return next;
}

// Returns the cycle at which it began.
__attribute__((noinline)) static uint32_t
interrupt_after(uint32_t delay, void (*handler)(void), uint32_t *r) {
  uint32_t start = (uint32_t)xise_cycles();
  timer_start(handler, timer_now() + delay);
  xise_mmul_partial(r, r, mine.b, mine.n, WORDS);
  while (traps == 0)
    ;
  timer_stop();
  return start;
}

static int came_after_mmul(void) {
#ifdef __arc__
  // A step may have ended the body of a zero-overhead loop.
  const uint16_t *next = trap_pc == trap_loop_start ? trap_loop_end : trap_pc;
  return (next[-2] & 0xf83f) == 0x3802;
#else
  return (((const uint8_t *)trap_pc)[-4] & 0x7f) == 0x0b;
#endif
}

static void sweep(const char *name, void (*handler)(void)) {
  their_products = 0;
  printf("%s", name);
  for (uint32_t delay = 0; delay < 400 + 80 * WORDS; delay++) {
    uint32_t
        r[WORDS]; // A too, which a product that starts anew must find whole
    memcpy(r, mine.a, sizeof r);
    traps = 0;
    uint32_t start = interrupt_after(delay, handler, r);
    check(r, &mine);
    if (came_after_mmul() && trap_mmulctl & (BUSY | DONE))
      printf(" %c%u", trap_mmulctl & DONE ? 'D' : 'B', trap_cycle - start);
  }
  printf(" %u\n", their_products);
}

int main(void) {
  sweep("handler", probe_without_mmul);
  sweep("handler-whole", probe_with_whole);
  sweep("handler-partial", probe_with_partial);
  sweep("handler-callee", probe_with_callee);

  static _Alignas(16) char stack[sizeof(frame) + 4096];
  waiting = new_task(stack + sizeof stack, idle_task);
  sweep("task", probe_switch_tasks);
  waiting = new_task(stack + sizeof stack, busy_task);
  sweep("task-partial", probe_switch_tasks);
  return 0;
}
