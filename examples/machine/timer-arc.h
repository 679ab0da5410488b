// ARC's part of timer.h. The time is the real-time counter, and the interrupt
// comes from timer 0.

#ifndef TIMER_ARC_H
#define TIMER_ARC_H

#include <stdint.h>

#define HANDLER_ATTRIBUTES __attribute__((interrupt("ilink")))

// Auxiliary registers.
enum { COUNT0 = 0x21, CONTROL0, LIMIT0, INT_VECTOR_BASE = 0x25 };
enum { RTC_LOW = 0x104, RTC_HIGH };

enum { CONTROL_IE = 1, TIMER_VECTOR = 16, VECTORS = 32 };

static inline uint32_t timer_low(void) { return __builtin_arc_lr(RTC_LOW); }

static inline uint64_t timer_now(void) {
  for (;;) {
    uint32_t high = __builtin_arc_lr(RTC_HIGH), low = timer_low();
    if (high == __builtin_arc_lr(RTC_HIGH))
      return (uint64_t)high << 32 | low;
  }
}

// The timer has only 32 bits, so any deadline that is 2^31 cycles away or more
// counts as TIMER_NEVER.
static inline void timer_set(uint64_t deadline) {
  __builtin_arc_sr(0, CONTROL0);
  uint64_t now = timer_now();
  if (deadline < now)
    deadline = now;
  if (deadline - now > INT32_MAX)
    return;

  // The count starts 9 cycles after the lr, and the interrupt comes a cycle
  // after it has reached the limit. Assembly keeps that distance fixed. Were it
  // volatile, a handler would save all of the extensions' state for it, so
  // `now` and `control` hold it in its place.
  uint32_t limit, control = CONTROL_IE;
  __asm__("lr %0, [%2]\n\t"
          "sub %0, %3, %0\n\t"
          "sub %0, %0, 9 + 1\n\t"
          "max %0, %0, 0\n\t"
          "sr %0, [%4]\n\t"
          "sr %5, [%6]"
          : "=&r"(limit), "+r"(control)
          : "i"(RTC_LOW), "r"((uint32_t)deadline), "i"(LIMIT0), "r"(0),
            "i"(COUNT0), "r"((uint32_t)now));
  __builtin_arc_sr(control, CONTROL0);
}

// The board's vector table is in the flash, so this switches to a copy.
static inline void timer_handle(void (*handler)(void)) {
  static _Alignas(1024) void (*volatile table[VECTORS])(void);
  uintptr_t base = __builtin_arc_lr(INT_VECTOR_BASE);
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  void (*volatile * in_use)(void) = (void (**)(void))base;
  if (in_use != table)
    for (int i = 0; i < VECTORS; i++)
      table[i] = in_use[i];
  table[TIMER_VECTOR] = handler;
  __builtin_arc_sr((uintptr_t)table, INT_VECTOR_BASE);
}

// The operand lets in all priorities.
static inline void timer_enable(void) {
  __asm__ volatile("seti 0x1f" : : : "memory");
}

static inline void timer_stop(void) { __asm__ volatile("clri" : : : "memory"); }

static inline void timer_wait(void) { __builtin_arc_sleep(0); }

#endif
