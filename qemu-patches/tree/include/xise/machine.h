/*
 * The whole machine: what a target calls, and what it defines
 *
 * xise/machine/ has all that does not depend on the target: the alarms behind
 * its timers, the UART on the standard streams, loading the program, and
 * deciding that a run can never go on.  The machine has one CPU.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_MACHINE_H
#define XISE_MACHINE_H

#include "cpu.h"

/* *** Timers *** */

/*
 * An event at a cycle of the model.  @ring runs once, with the iothread lock,
 * at the first instruction boundary at or after that cycle.  It may set the
 * alarm again, for a later cycle.  A reset of the CPU cancels every alarm.
 */
typedef struct XiseAlarm {
    void (*ring)(CPUArchState *env);
    /* Whether a sleeping core sleeps through it. */
    bool is_passive;
    /* The rest is private, and starts as zero. */
    uint64_t due;
    struct XiseAlarm *next;
    bool is_listed;
} XiseAlarm;

/* @cycle is a value of xise.timing.now.  XISE_NEVER cancels the alarm. */
void xise_alarm_set(CPUArchState *env, XiseAlarm *alarm, uint64_t cycle);

static inline bool xise_alarm_is_set(const XiseAlarm *alarm)
{
    return alarm->is_listed && alarm->due != XISE_NEVER;
}

/*
 * For wfi or sleep, just before the CPU halts.  If a timer will end the wait,
 * the cycles until then pass.  If nothing ever can, a run of xise-run ends.
 */
void xise_machine_sleep(CPUArchState *env);

enum { XISE_BY_TIMER = 1, XISE_BY_UART = 2 };

/*
 * Each target defines this: which sources could still wake the core if it
 * @is_asleep, or else interrupt it.  A timer counts only if its alarm is set.
 */
unsigned xise_target_wakers(CPUArchState *env, bool is_asleep);

/* *** Traps *** */

typedef enum XiseTrapKind {
    XISE_TRAP_FAULT,        /* the instruction has had no effect */
    XISE_TRAP_CALL,         /* ecall, trap_s or swi */
    XISE_TRAP_INTERRUPT,
} XiseTrapKind;

typedef struct XiseTrap {
    XiseTrapKind kind;
    /* For messages: "mcause" or "ecr" with its value, or "irq" and a number. */
    const char *cause_name;
    uint32_t cause;
    /* The instruction that trapped, or for an interrupt the next one. */
    uint64_t pc;
    /* Where the core goes on. */
    uint64_t handler;

    /*
     * For a fault: the host's signal that would end a process (SIGILL, SIGTRAP,
     * SIGSEGV or SIGBUS), and the address accessed, or else @pc.
     */
    int signal;
    uint64_t address;

    /* mstatus after the trap, or status32 before it.  It explains a fault. */
    uint32_t status;

    /* If it is not NULL: whether the handler has been left without a return. */
    bool (*is_abandoned)(const CPUArchState *env, const struct XiseTrap *trap);
} XiseTrap;

/*
 * Call this on entering a trap, before any core register or memory changes.
 * It takes back what the observer has assumed of an instruction that faulted.
 * The target then moves the secret bits of whatever the core itself saves.
 */
void xise_machine_trap(CPUArchState *env, const XiseTrap *trap);

/* Call this while mret or rtie runs, once it can no longer fault. */
void xise_machine_return(CPUArchState *env);

/* The core halts for good, as by ARC's "flag 1".  A run of xise-run ends. */
void xise_machine_halt(CPUArchState *env);

#endif
