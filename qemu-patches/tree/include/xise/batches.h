/*
 * The tallies of several instructions, counted with one addition
 *
 * A batch is what a run of instructions adds to the tallies of all kinds.
 * Generated code only counts how often each batch has run, and the tallies are
 * multiplied out when they are read.  Blocks with equal batches share one.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_BATCHES_H
#define XISE_BATCHES_H

#include "xise/timing.h"

#define XISE_MAX_BATCHES 2048

typedef struct XiseBatchRuns {
    uint64_t count[XISE_MAX_BATCHES];
} XiseBatchRuns;

/*
 * The number of the batch with these XISE_MAX_KINDS tallies, or -1 if it is new
 * and there is no room for it.  Call this only while translating.
 */
int xise_batch_number(const XiseTally *tally);

/* The instructions of @kind that have started, and their issue cycles. */
XiseTally xise_tally(const XiseState *xise, XiseKind kind);

/* The number of instructions that have started. */
uint64_t xise_instructions(const XiseState *xise);

#endif
