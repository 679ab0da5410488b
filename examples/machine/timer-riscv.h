// RISC-V's part of timer.h: mtime and its interrupt.

#ifndef TIMER_RISCV_H
#define TIMER_RISCV_H

#include <stdint.h>

#define HANDLER_ATTRIBUTES __attribute__((interrupt, aligned(4)))

// Each is two words, the low one first.
#define MTIME ((volatile uint32_t *)0x200bff8)
#define MTIMECMP ((volatile uint32_t *)0x2004000)

enum { MSTATUS_MIE = 1 << 3, MIE_MTIE = 1 << 7 };

static inline uint32_t timer_low(void) { return MTIME[0]; }

static inline uint64_t timer_now(void) {
  for (;;) {
    uint32_t high = MTIME[1], low = timer_low();
    if (high == MTIME[1])
      return (uint64_t)high << 32 | low;
  }
}

static inline void timer_set(uint64_t deadline) {
  MTIMECMP[1] = UINT32_MAX; // so that no half-written deadline has passed
  MTIMECMP[0] = (uint32_t)deadline;
  MTIMECMP[1] = (uint32_t)(deadline >> 32);
}

// The handler takes every trap, and must be aligned to 4 bytes.
static inline void timer_handle(void (*handler)(void)) {
  __asm__ volatile("csrw mtvec, %0" : : "r"(handler));
}

static inline void timer_enable(void) {
  __asm__ volatile("csrs mie, %0" : : "r"(MIE_MTIE));
  __asm__ volatile("csrsi mstatus, %0" : : "i"(MSTATUS_MIE) : "memory");
}

static inline void timer_stop(void) {
  __asm__ volatile("csrci mstatus, %0" : : "i"(MSTATUS_MIE) : "memory");
}

static inline void timer_wait(void) { __asm__ volatile("wfi"); }

#endif
