// For tests of the whole machine on both targets. A program is a list of
// scenes, and the first line on the UART names the one to play.

#ifndef FIRMWARE_H
#define FIRMWARE_H

#include "timer.h"
#include "uart.h"
#include <stdint.h>
#include <string.h>

#define NOINLINE __attribute__((noinline))
#define FINISHER (*(volatile uint32_t *)0x100000)
#define UART ((volatile uint8_t *)0x10000000)
// Nothing answers here.
#define NOWHERE 0x90000000

typedef void Handler(void);

#ifdef __arc__

enum { ERET = 0x400, UART_VECTOR = 24 };

// FAULTING_LOAD has four bytes.
#define FAULTING_LOAD "ld %0, [%1, 3]"
#define SYSTEM_CALL "trap_s 0"

static inline void set_vector(int number, Handler *handler) {
  // This makes the table in use a copy in RAM.
  timer_handle(((Handler **)__builtin_arc_lr(INT_VECTOR_BASE))[TIMER_VECTOR]);
  ((Handler *volatile *)__builtin_arc_lr(INT_VECTOR_BASE))[number] = handler;
}

static inline void handle_faults(Handler *handler) {
  for (int number = 1; number < TIMER_VECTOR; number++)
    set_vector(number, handler);
}

static inline void skip_faulting_load(void) {
  __builtin_arc_sr(__builtin_arc_lr(ERET) + 4, ERET);
}

static inline void handle_uart(Handler *handler) {
  set_vector(UART_VECTOR, handler);
  UART[1] = 1;
  timer_enable();
}

static inline void acknowledge_uart(void) {}

#else

#define FAULTING_LOAD ".option push\n.option norvc\nlw %0, 3(%1)\n.option pop"
#define SYSTEM_CALL "ecall"
#define PLIC ((volatile uint32_t *)0xc000000)

enum { UART_SOURCE = 10, PLIC_ENABLE = 0x800, PLIC_CLAIM = 0x80001 };

static inline void handle_faults(Handler *handler) { timer_handle(handler); }

static inline void skip_faulting_load(void) {
  uint32_t pc;
  __asm__ volatile("csrr %0, mepc\naddi %0, %0, 4\ncsrw mepc, %0" : "=r"(pc));
}

static inline void handle_uart(Handler *handler) {
  timer_handle(handler);
  PLIC[UART_SOURCE] = 1;
  PLIC[PLIC_ENABLE] = 1 << UART_SOURCE;
  UART[1] = 1;
  __asm__ volatile("csrs mie, %0\ncsrsi mstatus, 8" : : "r"(1 << 11));
}

static inline void acknowledge_uart(void) {
  PLIC[PLIC_CLAIM] = PLIC[PLIC_CLAIM];
}

#endif

// Faults, and gives `value` if a handler skips the load.
#define LOAD_FROM_NOWHERE(value)                                               \
  __asm__ volatile(FAULTING_LOAD : "+r"(value) : "r"(NOWHERE - 3) : "memory")

typedef struct {
  const char *name;
  void (*play)(void);
} Scene;

#define SCENE(name) {#name, name}

// The list ends with an empty scene. Returns main's status.
static inline int play(const Scene *scenes) {
  char name[32] = "";
  for (int length = 0, byte; (byte = uart_get()) != '\n';)
    name[length++] = (char)byte;
  for (; scenes->name; scenes++)
    if (strcmp(name, scenes->name) == 0) {
      scenes->play();
      return 0;
    }
  return 99;
}

#endif
