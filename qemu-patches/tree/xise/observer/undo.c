/*
 * Take back what was assumed of an instruction that then faults
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/observer/undo.h"

XiseJournal xise_journal;

void xise_journal_grow(size_t bytes)
{
    size_t used = xise_journal.next - xise_journal.start;
    size_t capacity = 2 * (used + bytes);
    uint8_t *start = g_realloc(xise_journal.start, capacity);

    xise_journal = (XiseJournal){ start, start + used, start + capacity };
}

void xise_undo(void)
{
    while (xise_journal.next != xise_journal.start) {
        XiseSaved saved;

        xise_journal.next -= sizeof(saved);
        memcpy(&saved, xise_journal.next, sizeof(saved));
        xise_journal.next -= saved.bytes;
        memcpy(saved.place, xise_journal.next, saved.bytes);
    }
}
