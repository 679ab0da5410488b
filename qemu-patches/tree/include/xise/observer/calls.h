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

    /* The target of a tail call inherits these from the frame before it. */
    uint64_t return_address;
    uint64_t sp;
    bool was_jumped_to;
} XiseFrame;

/* Each task has a call stack, and so has each handler while it runs. */
typedef struct XiseCallStack {
    /* An array of XiseFrame, the outermost first. */
    GArray *frames;
    bool is_handler;

    /* While it is suspended: where it stopped, and where it will go on. */
    const XiseSite *last, *delayed;
    uint64_t pc, sp;

    void *listeners_data;
} XiseCallStack;

/* That of the running code. */
extern XiseCallStack *xise_call_stack;

typedef struct XiseCallListener {
    /* Just after a frame's push, and before its pop. */
    void (*enter)(const XiseFrame *frame);
    void (*leave)(const XiseFrame *frame);
    /* Just before @next becomes xise_call_stack. */
    void (*change_stack)(XiseCallStack *next);
} XiseCallListener;

/* @listener may be NULL. */
void xise_calls_start(const XiseCallListener *listener);

/* Update the stack: @site runs after @previous, which is NULL at the start. */
void xise_calls_follow(CPUArchState *env, const XiseSite *previous,
                       const XiseSite *site);

/* After that: whether @site is in the delay slot of @previous. */
bool xise_calls_in_delay_slot(void);

/*
 * A trap has come after @last.  The code that it suspends would go on at @pc.
 * The handler's first instruction has no previous one.
 */
void xise_calls_trap(CPUArchState *env, const XiseSite *last, uint64_t pc);

/* The running instruction returns from a trap. */
void xise_calls_return_from_trap(void);

/* At the end of the program, or at a reset: pop every frame of every stack. */
void xise_calls_finish(void);

#endif
