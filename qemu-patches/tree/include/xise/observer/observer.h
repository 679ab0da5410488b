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

/* An instruction at its address.  It lasts as long as the run. */
typedef struct XiseSite {
    uint64_t pc;
    uint64_t encoding;      /* its bytes, as a little-endian number */
    unsigned length;
    unsigned function;

    /* The target fills these in. */
    XiseTransfer transfer;
    bool is_delayed;
    void *decoded;

    XiseCounts counts;
    const char *text;       /* NULL if it is not traced */
} XiseSite;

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

void xise_observer_start(CPUArchState *env,
                         const XiseObserverSettings *settings);

/* The one site of this instruction.  A new one has no @decoded. */
XiseSite *xise_site(uint64_t pc, unsigned length);

/* Generated code calls this before the cycle model starts the instruction. */
void xise_observe(CPUArchState *env, XiseSite *site);

/* The instruction that is running. */
XiseSite *xise_current_site(void);

/* The program has ended: add what was seen to the report. */
void xise_observer_finish(JSONWriter *json);

/* Each target has these.  The second is described in track.h. */
uint64_t xise_target_sp(CPUArchState *env);
void xise_target_track(CPUArchState *env, const void *decoded);

#endif
