/*
 * The units' control registers by number
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/control.h"

#define MAX_CONTROLS 128

/* The look-up is by the low 12 bits of a number, as inner loops make it. */
#define BUCKETS 0x1000

typedef struct Entry {
    uint32_t number;
    unsigned unit;
    size_t offset;
    const XiseRegisterSet *set;
} Entry;

/* Entry 0 stays empty, and is that of an unused bucket. */
static Entry entries[MAX_CONTROLS];
static unsigned entry_count = 1;
static uint8_t buckets[BUCKETS];

void xise_add_controls(const XiseUnit *unit, const XiseRegisterSet *set)
{
    uint32_t first = XISE_THIS_ARCHITECTURE == XISE_ARC
                     ? xise_arc_number(set) : xise_riscv_number(set);

    for (unsigned i = 0; first && i < MAX(set->count, 1); i++) {
        uint8_t *bucket = &buckets[(first + i) % BUCKETS];

        assert(set->bytes == 4 && !*bucket && entry_count < MAX_CONTROLS);
        *bucket = entry_count++;
        entries[*bucket] = (Entry){
            first + i, unit->number, set->offset + 4 * i, set
        };
    }
}

XiseControl xise_control(XiseState *xise, uint32_t number)
{
    const Entry *entry = &entries[buckets[number % BUCKETS]];
    uint32_t *word = (uint32_t *)((char *)xise + entry->offset);

    if (!entry->set || entry->number != number ||
        !xise->config.has_unit[entry->unit]) {
        return (XiseControl){ NULL };
    }
    return xise_control_at(xise, entry->set, word);
}
