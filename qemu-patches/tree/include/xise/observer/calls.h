/*
 * The chain of calls, inferred from jumps and the stack pointer
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_CALLS_H
#define XISE_CALLS_H

#include "xise/observer/observer.h"

typedef struct XiseFrame {
    unsigned function;
    const XiseSite *caller;     /* NULL for the first frame */

    /* A function that was jumped to shares these with the one that jumped. */
    uint64_t return_address;
    uint64_t sp;
    bool was_jumped_to;
} XiseFrame;

/* Of XiseFrame, the outermost first. */
extern GArray *xise_frames;

/* The two are told of each frame, once it is there and while it still is. */
typedef void XiseFrameListener(const XiseFrame *frame);
void xise_calls_start(XiseFrameListener *on_enter, XiseFrameListener *on_leave);

/* @site runs next, after @previous, which is NULL at the start. */
void xise_calls_follow(CPUArchState *env, const XiseSite *previous,
                       const XiseSite *site);

/* After that: whether @site is in the delay slot of @previous. */
bool xise_calls_in_delay_slot(void);

/* Leave every frame. */
void xise_calls_finish(void);

#endif
