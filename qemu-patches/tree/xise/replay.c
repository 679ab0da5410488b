/*
 * Count the part of a block that ran before a process's load or store faulted
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/events.h"
#include "xise/translate-hooks.h"

typedef struct EventList {
    unsigned count;
    XiseEvent events[];
} EventList;

/*
 * By block, under mmap_lock.  A block that is discarded keeps its entry until
 * another is translated at its address.
 */
static GHashTable *lists;

void xise_replay_keep(const TranslationBlock *tb, const XiseEvent *events,
                      unsigned count)
{
    EventList *list;

    lists = lists ?: g_hash_table_new_full(NULL, NULL, NULL, g_free);
    if (!count) {
        g_hash_table_remove(lists, tb);
        return;
    }
    list = g_malloc(sizeof(EventList) + count * sizeof(XiseEvent));
    list->count = count;
    memcpy(list->events, events, count * sizeof(XiseEvent));
    g_hash_table_insert(lists, (gpointer)tb, list);
}

static void replay(XiseTiming *t, const EventList *list, unsigned index)
{
    unsigned first = 0, end = 0;

    while (end < list->count && list->events[end].index <= index) {
        if (list->events[end++].type == XISE_EVENT_FLUSH) {
            first = end;
        }
    }
    for (unsigned i = first; i < end; i++) {
        xise_event_apply(t, list->events[i]);
    }
}

void xise_replay(CPUState *cpu, const TranslationBlock *tb, unsigned index)
{
    CPUArchState *env = cpu->env_ptr;
    const EventList *list;

    mmap_lock();
    list = lists ? g_hash_table_lookup(lists, tb) : NULL;
    if (list) {
        replay(&env->xise.timing, list, index);
    }
    mmap_unlock();
}
