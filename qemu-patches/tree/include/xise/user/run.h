/*
 * One run of a body, which changes nothing outside its XiseRun
 *
 * The caller gives it the operands and a copy of the state.  If the run ends
 * well, the caller commits the result, the state and the writes to memory.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_RUN_H
#define XISE_USER_RUN_H

#include "xise/user/definition.h"
#include "xise/user/writes.h"

/* The limit on a run's work, in steps of up to 64 bits or their equivalent. */
#define XISE_MAX_WORK   100000000
#define XISE_MAX_CALLS  256

typedef struct XiseFlow XiseFlow;
typedef struct XiseRun XiseRun;

/*
 * The way to the program's memory.  An access lies within one XiseLine.  On a
 * bad address these return false, or leave by QEMU's longjmp.
 */
typedef struct XiseMemory {
    bool (*read)(XiseRun *run, uint32_t address, uint8_t *data, unsigned size);
    bool (*may_write)(XiseRun *run, uint32_t address, unsigned size);
} XiseMemory;

/* What a run has done with a byte of the state. */
enum {
    XISE_WAS_READ = 1,      /* before any write of its own */
    XISE_WAS_WRITTEN = 2,
};

/* The values that a body starts from. */
typedef struct XiseInputs {
    uint64_t source[XISE_USER_OPERANDS][2];     /* by XiseField */
    uint8_t state[XISE_USER_BYTES];
} XiseInputs;

typedef struct XiseAllocation {
    uint32_t offset, size;
} XiseAllocation;

/* It starts as zeros, and keeps its buffers for the next run. */
struct XiseRun {
    /* The caller sets these.  The run changes the state and the work. */
    const XiseDefinition *definition;
    const XiseMemory *memory;
    const XiseFlow *flow;   /* or NULL */
    XiseInputs inputs;
    int64_t work_left;
    bool notes_use;         /* whether to fill in @use_of_state */

    uint64_t result[2];
    uint8_t use_of_state[XISE_USER_BYTES];
    XiseWrites writes;
    /* Why it has failed, as in "divides by 0".  Empty after a bad address. */
    char fault[160];

    /* The frames of the calls in progress, one after the other. */
    uint64_t *frames;
    size_t frames_capacity;
    /* The objects that they have allocated, in @heap. */
    XiseAllocation allocations[XISE_OBJECTS];
    unsigned allocation_count;
    uint8_t *heap;
    size_t heap_capacity;
};

/* *** interpret.c *** */

/* Every function with a result here returns false after a fault. */
bool xise_run(XiseRun *run);

/* Run just @step, which is no jump, call or return, on the values in @frame. */
bool xise_run_step(XiseRun *run, const XiseStep *step, uint64_t *frame);

G_GNUC_PRINTF(2, 3) bool xise_run_fault(XiseRun *run, const char *format, ...);

/* Count @work, and fault if that is more than is left. */
bool xise_run_spend(XiseRun *run, uint64_t work);

/* *** memory.c *** */

/* Run one of the steps from load to allocate, on the values in @frame. */
bool xise_run_access(XiseRun *run, const XiseStep *step, uint64_t *frame);

/* *** wide.c *** */

/* The same for XISE_STEP_WIDE. */
bool xise_run_wide(XiseRun *run, const XiseStep *step, uint64_t *frame);

/* Copy a value, cut or extended with zeros.  A width of 0 stands for 0. */
void xise_move_value(uint64_t *to, unsigned to_width, const uint64_t *from,
                     unsigned from_width);

/* *** float.c *** */

/* The result of a floating-point step, with any bits above its width. */
uint64_t xise_float_result(const XiseStep *step, uint64_t a, uint64_t b);

#endif
