/*
 * The observer, which sees every instruction of a program
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_OBSERVER_H
#define XISE_OBSERVER_H

#include "cpu.h"
#include "qapi/qmp/json-writer.h"

/* What an instruction does to the chain of calls, if its condition holds. */
typedef enum XiseTransfer {
    XISE_TRANSFER_NONE,
    XISE_TRANSFER_CALL,
    XISE_TRANSFER_RETURN,
} XiseTransfer;

typedef struct XiseCounts {
    uint64_t cycles;        /* including stalls and bank cycles */
    uint64_t instructions;
    uint64_t bank_cycles;
    XiseCoprocessorUse coprocessor;     /* by work that started meanwhile */
    uint64_t stalls[XISE_MAX_KINDS];   /* by the kind that was waited for */
} XiseCounts;

typedef struct XiseSite XiseSite;

/* A faster xise_observe(), which only follows secrets.  See XISE_TRACKER. */
typedef void XiseTracker(CPUArchState *env, XiseSite *site);

/* The record of one instruction at one address.  It is never freed. */
struct XiseSite {
    uint64_t pc;
    uint64_t encoding;      /* its bytes, as a little-endian number */
    unsigned length;
    unsigned function;
    bool starts_function;

    /* The target fills these in. */
    XiseTransfer transfer;
    bool is_delayed;        /* it has a delay slot */
    void *decoded;          /* the argument of xise_target_track() */
    XiseTracker *track;

    XiseCounts counts;
    const char *text;       /* NULL if it is not traced */
};

/* What to observe.  It is all set before the program starts. */
typedef struct XiseObserverSettings {
    bool profiles;
    bool checks;
    bool multiplier_leaks;
    bool traces;
    /* The ascending addresses of functions 1, 2...  0 is any code below. */
    GArray *function_starts;
} XiseObserverSettings;

extern bool xise_is_observed;

/* Whether it needs the counts after every instruction. */
extern bool xise_observer_reads_cycles;

void xise_observer_start(CPUArchState *env,
                         const XiseObserverSettings *settings);

/* Find or make the site of this instruction.  A new one has no @decoded. */
XiseSite *xise_site(uint64_t pc, unsigned length);

/* The instruction that is running. */
extern XiseSite *xise_current_site;

/*
 * The fast path.  While the thread @env stays in @function and makes no call or
 * return, the call stack needs no update.  @env is NULL when the next
 * instruction must take the slow path.
 */
typedef struct XiseQuiet {
    CPUArchState *env;
    unsigned function;
} XiseQuiet;

extern XiseQuiet xise_quiet;

/* Whether the fast path stays valid after @site: no call, return or slot. */
static inline bool xise_is_uneventful(const XiseSite *site)
{
    return site->transfer == XISE_TRANSFER_NONE && !site->is_delayed;
}

static inline bool xise_is_quiet(const CPUArchState *env, const XiseSite *site)
{
    return env == xise_quiet.env && site->function == xise_quiet.function;
}

/* Generated code calls this before the cycle model starts the instruction. */
void xise_observe(CPUArchState *env, XiseSite *site);

/*
 * The whole machine enters a trap, from the instruction at @pc or before it.
 * With @is_fault that instruction has had no effect.
 */
void xise_observer_trap(uint64_t pc, bool is_fault);

/* The running instruction returns from a trap. */
void xise_observer_return(void);

/* The whole machine is reset. */
void xise_observer_reset(void);

/* The program has ended: add what was seen to the report. */
void xise_observer_finish(JSONWriter *json);

/* Each target defines this. */
uint64_t xise_target_sp(CPUArchState *env);

#endif
