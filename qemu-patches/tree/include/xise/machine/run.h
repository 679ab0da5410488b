/*
 * What the parts of xise/machine/ know of each other
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_MACHINE_RUN_H
#define XISE_MACHINE_RUN_H

#include "qapi/qmp/json-writer.h"
#include "xise/machine.h"
#include "xise/machine/hooks.h"

/* *** run.c *** */

/* xise-run has a sentence for each. */
typedef enum XiseEnding {
    XISE_END_FINISHER,
    XISE_END_SIGNAL,
    /* With any of the rest, the program could never have ended. */
    XISE_END_NO_HANDLER,
    XISE_END_TRAPS_AGAIN,   /* a handler traps, over and over */
    XISE_END_RETRIES,       /* a handler returns, and the trap comes again */
    XISE_END_SPINS,         /* a handler loops */
    XISE_END_SLEEPS,
    XISE_END_HALTS,
    XISE_END_INPUT,         /* it waits for input, of which there is no more */
    XISE_END_COUNT,
} XiseEnding;

/*
 * End the run for one of those last reasons, with the core at @pc.  If GDB is
 * attached, this returns, and GDB gets to see the machine first.
 */
void xise_machine_give_up(XiseEnding ending, uint64_t pc);

/* The CPU is being reset. */
void xise_machine_reset(CPUArchState *env);

/* Whether a store to this device is the program's output, or its status. */
bool xise_machine_is_output(uint64_t address);

/* *** alarm.c *** */

/* Ring those that are due. */
void xise_alarms_ring(CPUArchState *env);

/* When the first that is not passive is due, or XISE_NEVER. */
uint64_t xise_alarms_next_active(void);

void xise_alarms_cancel(CPUArchState *env);

/* *** traps.c *** */

typedef struct XiseTrapCounts {
    uint64_t entries, returns;
} XiseTrapCounts;

extern XiseTrapCounts xise_trap_counts;

/* The innermost trap from which no handler has returned, or NULL. */
const XiseTrap *xise_open_trap(void);

/* The last trap of all.  There must have been one. */
const XiseTrap *xise_last_trap(void);

/*
 * Choose the traps that explain this end of the run, and return the first of
 * them, or NULL.  @status is the finisher's.
 */
const XiseTrap *xise_traps_blame(XiseEnding ending, int status);

/* Add those to the report.  That overwrites @env. */
void xise_traps_report(JSONWriter *json, CPUArchState *env);

void xise_traps_forget(void);

/* *** endless.c *** */

/* After a trap, or as the UART starts to listen: look for an endless loop. */
void xise_endless_check_later(CPUArchState *env);

/* The program keeps asking the UART for input: look for one now. */
void xise_endless_check_now(CPUArchState *env);

void xise_endless_forget(void);

/* *** sleep.c *** */

/* Block the CPU's thread until there is input or its end, or QEMU needs it. */
void xise_await_input(CPUState *cpu);

/* *** uart.c *** */

typedef struct XiseUartCounts {
    /* The bytes sent and received, and the times that it had none to give. */
    uint64_t bytes, empty_polls;
} XiseUartCounts;

extern XiseUartCounts xise_uart_counts;

/* Take the place of the machine's 16550.  @interrupt is for the console. */
void xise_uart_start(int interrupt);

/* Whether a byte that is yet to arrive would raise its interrupt. */
bool xise_uart_listens(void);

/* Whether such a byte is on its way, and an alarm is set for it. */
bool xise_uart_is_receiving(void);

bool xise_uart_sends_from(uint64_t address);

/* *** console.c *** */

typedef enum XiseInput {
    XISE_INPUT_SILENT,
    XISE_INPUT_READY,
    XISE_INPUT_ENDED,
} XiseInput;

/*
 * @on_input is called when standard input is no longer silent.  A write stops
 * waiting for room once the descriptor @interrupt is readable.
 */
void xise_console_start(void (*on_input)(void), int interrupt);

/* The state of standard input, and when it is ready its next byte. */
XiseInput xise_console_input(void);
uint8_t xise_console_take(void);

/* If standard output fails, the process gets SIGPIPE. */
void xise_console_put(uint8_t byte);

/* Returns the errno of the first failure so far, or 0. */
int xise_console_flush(void);

#endif
