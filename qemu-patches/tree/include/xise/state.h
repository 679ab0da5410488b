/*
 * What xise adds to a CPU: its properties and its state
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_STATE_H
#define XISE_STATE_H

#include "xise/batches.h"
#include "xise/operation.h"
#include "xise/stack.h"
#include "xise/timing.h"
#include "xise/units.h"

/* The values of the CPU's properties.  The arrays are indexed by unit. */
typedef struct XiseConfig {
    bool has_unit[XISE_UNIT_COUNT];
    uint8_t option[XISE_UNIT_COUNT];
    char *core;
    char *user_elf;
} XiseConfig;

/* Why the instruction at @pc was illegal, where that is known. */
typedef struct XiseRefusal {
    uint64_t pc;
    /* A target gives a keyword and a number, which xise-run puts in words. */
    const char *reason;
    uint32_t number;
    /* A unit gives the sentence itself. */
    char cause[256];
} XiseRefusal;

/* The memory operand that a unit checked last, and so the one that faulted. */
typedef struct XiseAccess {
    uint64_t pc;
    const char *role;       /* for messages, as in "the source" */

    /* The address is from this operand, or from the register @control. */
    XiseOperation operation;
    XiseField field;
    const char *control;

    uint64_t address;
    unsigned bytes, alignment;
} XiseAccess;

#define XISE_UNIT_STATE(NAME, TYPE) TYPE NAME;

/* A target with CONFIG_XISE has this in its CPUArchState, as "xise". */
struct XiseState {
    XiseTiming timing;
    XISE_UNITS(XISE_UNIT_STATE)
    XiseStack stack;
    XiseRefusal refusal;
    XiseAccess access;
    XiseConfig config;
    XiseBatchRuns batch_runs;
};

/* The units' members of XiseState are adjacent. */
#define XISE_UNITS_BYTES (offsetof(XiseState, stack) - sizeof(XiseTiming))

static inline void *xise_units_state(XiseState *xise)
{
    return &xise->timing + 1;
}

/* Give @dev the properties that are stored in its @config. */
void xise_add_properties(DeviceState *dev, XiseConfig *config);

/*
 * Check @config and apply it to @xise.  Without the property "xise-core",
 * @default_core counts the cycles, or nothing if that is NULL.
 */
bool xise_state_realize(XiseState *xise, const XiseConfig *config,
                        const char *default_core, Error **errp);

/*
 * Zero the units' state and the counters that software reads.  The counts of
 * the run go on, and the configuration stays.
 */
void xise_state_reset(XiseState *xise);

#endif
