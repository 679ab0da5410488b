/*
 * Keep track of the traps that have not been handled
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/machine/run.h"
#include "xise/memory.h"
#include "xise/observer/observer.h"
#include "xise/report.h"

/* A handler that has faulted so often at one place, ever deeper, never ends. */
#define MAX_REPEATS 16

/* Handlers nest no deeper than this.  Of more, the outermost are forgotten. */
#define MAX_OPEN 32

/* A default handler stops the machine with 128 plus the trap's number. */
#define LEAST_TRAP_STATUS 128

typedef struct Record {
    XiseTrap trap;
    uint64_t sp;
    /* For a fault: how often it has come again, with a lower sp each time. */
    unsigned repeats;
    /* For a fault: the CPU's state just then. */
    CPUArchState state;
} Record;

XiseTrapCounts xise_trap_counts;

/* A ring.  The @open_count records before the index @end are open. */
static Record records[MAX_OPEN];
static unsigned end, open_count;
static const Record *last;

/* The last fault, handled or not, and how often it has come in a row. */
static XiseTrap last_fault;
static uint64_t last_fault_count;

/* The outer one comes first.  Either may be NULL. */
static const Record *blamed[2];

/* The innermost open trap has the @depth 0. */
static Record *open_record(unsigned depth)
{
    return depth < open_count ? &records[(end - 1 - depth) % MAX_OPEN] : NULL;
}

static void close_innermost(void)
{
    open_count--;
    end--;
}

static void close_abandoned(void)
{
    const Record *record;

    while ((record = open_record(0)) && record->trap.is_abandoned &&
           record->trap.is_abandoned(first_cpu->env_ptr, &record->trap)) {
        close_innermost();
    }
}

const XiseTrap *xise_open_trap(void)
{
    close_abandoned();
    return open_count ? &open_record(0)->trap : NULL;
}

const XiseTrap *xise_last_trap(void)
{
    return &last->trap;
}

static bool is_same_fault(const XiseTrap *a, const XiseTrap *b)
{
    return a->kind == XISE_TRAP_FAULT && b->kind == XISE_TRAP_FAULT &&
           a->pc == b->pc && a->cause == b->cause;
}

/* A fault that just comes again keeps the record of its first time. */
static Record *note(CPUArchState *env, const XiseTrap *trap)
{
    Record *record = open_record(0);
    uint64_t sp = xise_target_sp(env);

    if (record && is_same_fault(&record->trap, trap)) {
        record->repeats = sp < record->sp ? record->repeats + 1 : 0;
        record->trap.handler = trap->handler;
    } else {
        record = &records[end++ % MAX_OPEN];
        open_count = MIN(open_count + 1, MAX_OPEN);
        record->trap = *trap;
        record->repeats = 0;
        if (trap->kind == XISE_TRAP_FAULT) {
            record->state = *env;
        }
    }
    record->sp = sp;
    return record;
}

void xise_machine_trap(CPUArchState *env, const XiseTrap *trap)
{
    if (!xise_machine_is_enabled()) {
        return;
    }
    if (xise_is_observed) {
        xise_observer_trap(trap->pc, trap->kind == XISE_TRAP_FAULT);
    }
    xise_trap_counts.entries++;
    if (trap->kind == XISE_TRAP_FAULT) {
        last_fault_count = is_same_fault(&last_fault, trap)
                           ? last_fault_count + 1 : 1;
        last_fault = *trap;
    }
    close_abandoned();
    last = note(env, trap);
    if (!xise_memory_exists(trap->handler, 1)) {
        xise_machine_give_up(XISE_END_NO_HANDLER, trap->pc);
    } else if (last->repeats == MAX_REPEATS ||
               (trap->kind == XISE_TRAP_FAULT && trap->pc == trap->handler)) {
        xise_machine_give_up(XISE_END_TRAPS_AGAIN, trap->pc);
    } else {
        xise_endless_check_later(env);
    }
}

void xise_machine_return(CPUArchState *env)
{
    if (xise_is_observed) {
        xise_observer_return();
    }
    if (open_count) {
        xise_trap_counts.returns++;
        close_innermost();
    }
}

void xise_traps_forget(void)
{
    open_count = 0;
}

const XiseTrap *xise_traps_blame(XiseEnding ending, int status)
{
    const Record *inner, *outer;

    close_abandoned();
    inner = open_record(0);
    outer = open_record(1);
    switch (ending) {
    case XISE_END_SIGNAL:
    case XISE_END_INPUT:
        inner = NULL;
        break;
    case XISE_END_FINISHER:
        /* A system call or a timer's handler may well end the program. */
        if (inner && status < (inner->trap.kind == XISE_TRAP_FAULT
                               ? 1 : LEAST_TRAP_STATUS)) {
            inner = NULL;
        }
        break;
    case XISE_END_RETRIES:
        inner = last;
        outer = NULL;
        break;
    default:
        break;
    }
    /*
     * That a fault came in the handler of an interrupt or a call is no news,
     * unless that handler could not even start.
     */
    if (!inner || (outer && outer->trap.kind != XISE_TRAP_FAULT &&
                   (ending != XISE_END_TRAPS_AGAIN ||
                    inner->trap.pc != outer->trap.handler))) {
        outer = NULL;
    }
    blamed[0] = outer;
    blamed[1] = inner;
    return inner ? &(outer ?: inner)->trap : NULL;
}

static void put_record(JSONWriter *json, CPUArchState *env,
                       const Record *record)
{
    static const char *const kinds[] = {
        [XISE_TRAP_FAULT] = "fault",
        [XISE_TRAP_CALL] = "call",
        [XISE_TRAP_INTERRUPT] = "interrupt",
    };
    const XiseTrap *trap = &record->trap;

    json_writer_start_object(json, NULL);
    json_writer_str(json, "kind", kinds[trap->kind]);
    json_writer_str(json, "cause_name", trap->cause_name);
    json_writer_uint64(json, "cause", trap->cause);
    json_writer_uint64(json, "pc", trap->pc);
    json_writer_uint64(json, "handler", trap->handler);
    json_writer_uint64(json, "status", trap->status);
    if (trap->kind == XISE_TRAP_FAULT) {
        *env = record->state;
        cpu_set_pc(env_cpu(env), trap->pc);
        xise_report_stop(json, env, trap->signal, &trap->address);
    }
    json_writer_end_object(json);
}

void xise_traps_report(JSONWriter *json, CPUArchState *env)
{
    json_writer_start_array(json, "traps");
    for (int i = 0; i < ARRAY_SIZE(blamed); i++) {
        if (blamed[i]) {
            put_record(json, env, blamed[i]);
        }
    }
    json_writer_end_array(json);
    json_writer_uint64(json, "last_fault_pc", last_fault.pc);
    json_writer_uint64(json, "last_fault_count", last_fault_count);
}
