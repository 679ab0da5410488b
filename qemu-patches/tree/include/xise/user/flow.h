/*
 * Find the addresses in the program's memory that a body computes from secrets
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_FLOW_H
#define XISE_USER_FLOW_H

#include "xise/user/run.h"

/* The interpreter calls these in a run that has a flow. */
struct XiseFlow {
    /* Before @step runs on @frame. */
    void (*step)(XiseRun *run, const XiseStep *step, const uint64_t *frame);
    /* A frame starts.  These two count limbs in XiseRun.frames. */
    void (*enter)(XiseRun *run, size_t first, size_t count);
    /* An argument or a result is passed. */
    void (*pass)(size_t to, size_t from);
};

/* Repeat @real, which started from @inputs, and record a finding for each. */
void xise_find_secret_addresses(const XiseRun *real, const XiseInputs *inputs,
                                const XiseInputs *secret);

#endif
