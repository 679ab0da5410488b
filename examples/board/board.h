// The board's devices. Its memory is in board.ld.

#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

// A 16550 UART. If its registers are a word apart, make the type uint32_t.
#define BOARD_UART ((volatile uint8_t *)0x10000000)
#define BOARD_UART_HZ 3686400
#define BOARD_BAUD 115200

// start.S calls this once the memory is ready, before any constructor.
void board_init(void);

// Reports a trap that has no handler, and stops with a status of 128 plus its
// number. `cause` is mcause, or on ARC ecr, with the vector in bits 23 to 16.
_Noreturn void board_trap(uint32_t cause, uint32_t address);

// Where the program ends.
_Noreturn void board_stop(int status);

#endif
