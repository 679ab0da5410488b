// Starts and stops the board, which here is the emulator's whole machine.

#include "board.h"
#include "uart.h"

#define POWER (*(volatile uint32_t *)0x100000)

enum { POWER_PASS = 0x5555, POWER_FAIL = 0x3333 };

extern char _start[], __stack_limit[];

// The emulator has RAM in place of the flash, and in the gap below the stack.
// This makes a stack overflow trap, as it would on a real board's bus.
static void guard_stack(void) {
#ifdef __arc__
  // Only the lower bound is set, so that tasks may have stacks of their own.
  enum { STATUS32 = 0xa, KSTACK_TOP = 0x264, KSTACK_BASE, CHECK = 1 << 14 };
  __builtin_arc_sr((uintptr_t)__stack_limit, KSTACK_TOP);
  __builtin_arc_sr(UINT32_MAX, KSTACK_BASE);
  __builtin_arc_flag(__builtin_arc_lr(STATUS32) | CHECK);
#else
  enum { LOCKED = 0x80, FROM_PREVIOUS = 0x08, EXECUTE = 0x04, READ = 0x01 };
  __asm__ volatile("csrw pmpaddr0, %0\n\tcsrw pmpaddr1, %1\n\tcsrw pmpcfg0, %2"
                   :
                   : "r"((uintptr_t)_start >> 2),
                     "r"((uintptr_t)__stack_limit >> 2),
                     "r"((LOCKED | FROM_PREVIOUS | EXECUTE | READ) << 8));
#endif
}

// A real board sets up its clocks and pins here, and needs no guard_stack.
void board_init(void) {
  guard_stack();
  uart_init();
}

// The emulator exits with this status. A real board would sleep or reset.
void board_stop(int status) {
  uart_drain();
  for (;;)
    POWER = status == 0 ? POWER_PASS : (uint32_t)status << 16 | POWER_FAIL;
}

// After a trap the C library's data may be damaged, so this does not use
// printf.
static void print(const char *label, uint32_t value) {
  while (*label)
    uart_put(*label++);
  for (int shift = 28; shift >= 0; shift -= 4)
    uart_put("0123456789abcdef"[value >> shift & 15]);
}

void board_trap(uint32_t cause, uint32_t address) {
#ifdef __arc__
  print("trap: ecr ", cause);
  print(", at ", address);
  cause >>= 16; // the vector's number
#else
  print("trap: mcause ", cause);
  print(", mepc ", address);
#endif
  uart_put('\r');
  uart_put('\n');
  board_stop(128 + (int)(cause & 127));
}
