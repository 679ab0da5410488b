// A polled driver for a 16550 UART. It passes bytes unchanged.

#ifndef UART_H
#define UART_H

#include <stdint.h>

// BOARD_BAUD, 8 data bits, no parity, 1 stop bit, no interrupts.
void uart_init(void);

void uart_put(uint8_t byte);

// Waits for a byte. Returns -1 if it was damaged, or if bytes were lost.
int uart_get(void);

// Waits until the last byte has left the wire.
void uart_drain(void);

#endif
