// Traps that are not handled, and ones that only look so.

#include "firmware.h"
#include <stdlib.h>
#include <xise/instruction.h>

static volatile uint32_t count;

static NOINLINE void fault(void) {
  uint32_t value = 0;
  LOAD_FROM_NOWHERE(value); // fault
}

static void default_handler(void) { fault(); }

static void no_handler(void) {
  handle_faults(0);
  fault();
}

static void no_system_calls(void) {
  handle_faults(0);
  __asm__ volatile(SYSTEM_CALL);
}

static NOINLINE uint32_t descend(uint32_t depth) {
  volatile uint32_t local[16] = {depth};
  return count == 1 ? 0 : descend(local[0] + 1) + local[1];
}

static void overflow(void) { count = descend(0); }

static void builtin_trap(void) {
  __builtin_trap(); // trap
}

// It does so with a call and a store, and prints each time round.
static HANDLER_ATTRIBUTES void spinning(void) {
  for (;;) {
    count = 7;
    uart_put('.');
  }
}

static void spins(void) {
  handle_faults(spinning);
  fault();
}

static HANDLER_ATTRIBUTES void sleeping(void) {
  for (;;)
    timer_wait();
}

static void sleeps(void) {
  handle_faults(sleeping);
  fault();
}

static HANDLER_ATTRIBUTES void empty(void) {}

static void retries(void) {
  handle_faults(empty);
  fault();
}

XISE_STATE uint32_t latch;

XISE_INSTRUCTION(0, 1, 3)
void take(const uint32_t *word) { latch = *word; }

// Each try moves the cycle at which the state would be ready.
static void retries_own(void) {
  handle_faults(empty);
  take((const uint32_t *)NOWHERE);
}

static HANDLER_ATTRIBUTES void faulting(void) {
  count = ((volatile uint32_t *)NOWHERE)[2]; // second fault
}

static void traps_again(void) {
  handle_faults(faulting);
  fault();
}

static void fault_in_tick(void) {
  timer_start(faulting, timer_now() + 1000);
  for (;;)
    ;
}

static HANDLER_ATTRIBUTES void ticking(void) { timer_set(timer_now() + 1000); }

static void retries_with_tick(void) {
  handle_faults(ticking);
  timer_start(ticking, timer_now() + 1000);
  fault();
}

static void unexpected_interrupt(void) {
  timer_set(timer_now() + 1000);
  timer_enable();
  for (;;)
    count++;
}

static void unacknowledged(void) {
  timer_start(empty, timer_now() + 1000);
  for (;;)
    count++;
}

static void sleeps_for_ever(void) {
  timer_set(TIMER_NEVER);
  timer_enable();
  timer_wait();
}

// Only memory shows that the first loop goes on, and only the clock the second.
static HANDLER_ATTRIBUTES void slow(void) {
  static volatile uint32_t turns;
  while (++turns < 100000)
    ;
  for (uint32_t start = timer_low(); timer_low() - start < 1000000;)
    ;
  skip_faulting_load();
}

static void slow_handler(void) {
  handle_faults(slow);
  fault();
}

static HANDLER_ATTRIBUTES void skipping(void) { skip_faulting_load(); }

static void many_faults(void) {
  handle_faults(skipping);
  while (++count < 20000)
    fault();
  exit(5);
}

static HANDLER_ATTRIBUTES void exiting(void) { exit(3); }

static void exit_from_handler(void) {
  timer_start(exiting, timer_now() + 1000);
  for (;;)
    ;
}

static HANDLER_ATTRIBUTES void last_tick(void) { timer_set(TIMER_NEVER); }

// The loop's one instruction is also the one that was interrupted.
static void idles(void) {
  timer_start(last_tick, timer_now() + 1000);
  for (;;)
    ;
}

#ifndef __arc__
static void user_mode(void) {
  __asm__ volatile("li t0, -1\ncsrw pmpaddr2, t0\n"
                   "li t0, 0x1f << 16\ncsrs pmpcfg0, t0\n"
                   "la t0, 1f\ncsrw mepc, t0\nmret\n"
                   "1: csrr t0, mscratch" ::
                       : "t0");
}

// The trap is over, though no mret has ended it.
static void probe(void) {
  __asm__ volatile("la t0, 1f\ncsrrw t0, mtvec, t0\ncsrw 0x7c0, zero\n"
                   ".balign 4\n1: csrw mtvec, t0" ::
                       : "t0");
  exit(4);
}

static void absent_csr(void) { __asm__ volatile("csrw 0x7c0, zero"); }

static void float_unit(void) {
  __asm__ volatile(".insn r 0x53, 0, 0, x1, x2, x3");
}
#endif

int main(void) {
  static const Scene scenes[] = {SCENE(default_handler),
                                 SCENE(no_handler),
                                 SCENE(no_system_calls),
                                 SCENE(overflow),
                                 SCENE(builtin_trap),
                                 SCENE(spins),
                                 SCENE(sleeps),
                                 SCENE(retries),
                                 SCENE(idles),
                                 SCENE(retries_own),
                                 SCENE(traps_again),
                                 SCENE(fault_in_tick),
                                 SCENE(retries_with_tick),
                                 SCENE(unexpected_interrupt),
                                 SCENE(unacknowledged),
                                 SCENE(sleeps_for_ever),
                                 SCENE(slow_handler),
                                 SCENE(many_faults),
                                 SCENE(exit_from_handler),
#ifndef __arc__
                                 SCENE(probe),
                                 SCENE(user_mode),
                                 SCENE(absent_csr),
                                 SCENE(float_unit),
#endif
                                 {0}};
  return play(scenes);
}
