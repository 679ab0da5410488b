/*
 * The MALU in the cycle model: its queue, and the groups that it takes
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_MALU_QUEUE_H
#define XISE_MALU_QUEUE_H

#include "xise/malu.h"

#define XISE_MALU_MAX_QUEUE 64

typedef struct XiseMaluWaiting {
    /* Sets of registers, without m0. */
    uint32_t reads, writes;
    bool has_d;
    /* The first cycle in which it can be taken. */
    uint64_t due;
} XiseMaluWaiting;

typedef struct XiseMaluUse {
    /* The cycles of the groups, and the same times the slices of each. */
    uint64_t cycles, slice_cycles;
} XiseMaluUse;

/*
 * Results are computed at once, and this only keeps time.  What a group holds
 * depends on what has joined by its start, so it is formed no earlier than
 * the core's clock has reached that.
 */
typedef struct XiseMaluQueue {
    unsigned slices;

    /* The oldest comes first.  POLY does not change while any waits. */
    XiseMaluWaiting waiting[XISE_MALU_MAX_QUEUE];
    unsigned count;
    unsigned slices_each, digits;
    /* The end of the last group. */
    uint64_t idle_from;

    XiseMaluUse use;
    /* The number of groups of one operation, of two, and so on. */
    uint64_t groups[XISE_MALU_MAX_SLICES];
} XiseMaluQueue;

/* Form the groups that start by cycle @now. */
void xise_malu_queue_advance(XiseMaluQueue *queue, uint64_t now);

/*
 * The first cycle from @now on in which fewer than @depth operations wait, and
 * the first in which none waits or runs.  The core must wait until then.
 */
uint64_t xise_malu_queue_await_room(XiseMaluQueue *queue, uint64_t now,
                                    unsigned depth);
uint64_t xise_malu_queue_await_idle(XiseMaluQueue *queue, uint64_t now);

/* The unit takes @digit bits of a factor in a cycle. */
void xise_malu_queue_join(XiseMaluQueue *queue, XiseMaluProduct product,
                          uint64_t due, int degree, unsigned digit);

#endif
