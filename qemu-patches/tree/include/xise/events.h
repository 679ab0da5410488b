/*
 * What an instruction does to the cycle counter, as a list of events
 *
 * The translator applies each event to its own XiseTiming, to learn what a
 * block adds to the counts.  In a process it also keeps the list, so that a
 * fault in the middle of the block can apply the events to the CPU's.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_EVENTS_H
#define XISE_EVENTS_H

#include "exec/exec-all.h"
#include "xise/timing.h"

typedef enum XiseEventType {
    XISE_EVENT_WAIT,        /* xise_timing_wait() for the slot @which */
    XISE_EVENT_START,       /* xise_timing_start() of kind @which at @value */
    XISE_EVENT_EXTEND,      /* xise_timing_extend() by @value */
    XISE_EVENT_WRITE,       /* xise_timing_write() to the slot @which */
    XISE_EVENT_FLUSH,       /* generated code has counted all earlier events */
} XiseEventType;

typedef struct XiseEvent {
    XiseEventType type:8;
    uint8_t which;
    uint16_t index;         /* of its instruction in the block */
    uint64_t value;
} XiseEvent;

static inline void xise_event_apply(XiseTiming *t, XiseEvent event)
{
    switch (event.type) {
    case XISE_EVENT_WAIT:
        xise_timing_wait(t, event.which);
        break;
    case XISE_EVENT_START:
        xise_timing_start(t, event.value, event.which);
        break;
    case XISE_EVENT_EXTEND:
        xise_timing_extend(t, event.value);
        break;
    case XISE_EVENT_WRITE:
        xise_timing_write(t, event.which);
        break;
    case XISE_EVENT_FLUSH:
        break;
    }
}

/* Copy @count @events for xise_replay(), which only a process has. */
void xise_replay_keep(const TranslationBlock *tb, const XiseEvent *events,
                      unsigned count);

#endif
