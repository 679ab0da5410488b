/*
 * The observer, which sees every instruction of a program in user mode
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
    uint64_t cycles;        /* with the stalls and the banks' */
    uint64_t instructions;
    uint64_t bank_cycles;
    XiseMaluUse malu;       /* by the groups that started meanwhile */
    uint64_t stalls[XISE_KIND_COUNT];   /* by the kind that was waited for */
} XiseCounts;

typedef struct XiseSite XiseSite;

/* xise_observe() for an uneventful site, where only secrets are followed. */
typedef void XiseTracker(CPUArchState *env, XiseSite *site);

/* An instruction at its address.  It lasts as long as the run. */
struct XiseSite {
    uint64_t pc;
    uint64_t encoding;      /* its bytes, as a little-endian number */
    unsigned length;
    unsigned function;

    /* The target fills these in. */
    XiseTransfer transfer;
    bool is_delayed;
    void *decoded;
    XiseTracker *track;

    XiseCounts counts;
    const char *text;       /* NULL if it is not traced */
};

/* What the observer is for.  It is all set before the program starts. */
typedef struct XiseObserverSettings {
    bool profiles;
    bool checks;
    bool multiplier_leaks;
    bool traces;
    /* Each function's first address, in order.  Function 0 is what is below. */
    GArray *function_starts;
} XiseObserverSettings;

extern bool xise_is_observed;

/* Whether it needs the counts after every instruction. */
extern bool xise_observer_reads_cycles;

void xise_observer_start(CPUArchState *env,
                         const XiseObserverSettings *settings);

/* The one site of this instruction.  A new one has no @decoded. */
XiseSite *xise_site(uint64_t pc, unsigned length);

/* The instruction that is running. */
extern XiseSite *xise_current_site;

/*
 * While this thread goes on in this function, without a call or a return,
 * the chain of calls stays as it is.  @env is NULL at other times.
 */
typedef struct XiseQuiet {
    CPUArchState *env;
    unsigned function;
} XiseQuiet;

extern XiseQuiet xise_quiet;

/* Whether things that are quiet stay so after @site. */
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

/* The program has ended: add what was seen to the report. */
void xise_observer_finish(JSONWriter *json);

/* Each target has this. */
uint64_t xise_target_sp(CPUArchState *env);

#endif
