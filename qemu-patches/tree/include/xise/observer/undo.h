/*
 * Take back what was assumed of an instruction that then faults
 *
 * Secrets are followed before an instruction runs.  A fault ends a process, but
 * on the whole machine a handler sees the registers and memory as they were.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_OBSERVER_UNDO_H
#define XISE_OBSERVER_UNDO_H

/* In the journal, each of these follows the old content that it describes. */
typedef struct XiseSaved {
    void *place;
    size_t bytes;
} XiseSaved;

/* What the running instruction has overwritten. */
typedef struct XiseJournal {
    uint8_t *start, *next, *end;
} XiseJournal;

extern XiseJournal xise_journal;

void xise_journal_grow(size_t bytes);

/* Call this before overwriting these secret bits. */
static inline void xise_track_save(void *place, size_t bytes)
{
#ifndef CONFIG_USER_ONLY
    XiseSaved saved = { place, bytes };
    size_t size = bytes + sizeof(saved);
    uint8_t *next;

    if (unlikely(xise_journal.end - xise_journal.next < size)) {
        xise_journal_grow(size);
    }
    next = xise_journal.next;
    xise_journal.next = next + size;
    memcpy(next, place, bytes);
    memcpy(next + bytes, &saved, sizeof(saved));
#endif
}

/* The instruction has completed. */
static inline void xise_undo_forget(void)
{
#ifndef CONFIG_USER_ONLY
    xise_journal.next = xise_journal.start;
#endif
}

/* It has faulted. */
void xise_undo(void);

#endif
