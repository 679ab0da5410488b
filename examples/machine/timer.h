// The machine's timer, which ticks once a cycle, and its interrupt. Each target
// has these:
//
//   HANDLER_ATTRIBUTES   stands before the definition of a handler in C
//   timer_now()          the time
//   timer_low()          its low word, which one instruction reads
//   timer_set(deadline)  asks for one interrupt, and withdraws any that is
//                        pending. TIMER_NEVER asks for none.
//   timer_handle(f)      makes f the handler
//   timer_enable(), timer_stop()
//                        switch interrupts on and off
//   timer_wait()         sleeps until an interrupt

#ifndef TIMER_H
#define TIMER_H

#include <stdint.h>

#define TIMER_NEVER UINT64_MAX

#ifdef __arc__
#include "timer-arc.h"
#else
#include "timer-riscv.h"
#endif

static inline void timer_start(void (*handler)(void), uint64_t deadline) {
  timer_set(deadline);
  timer_handle(handler);
  timer_enable();
}

#endif
