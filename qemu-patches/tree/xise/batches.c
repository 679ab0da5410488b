/*
 * The tallies of several instructions, counted with one addition
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/state.h"

#define BATCH_BYTES (XISE_MAX_KINDS * sizeof(XiseTally))

/* Another thread may read these while one is added, so the count comes last. */
static const XiseTally *batches[XISE_MAX_BATCHES];
static uint32_t batch_instructions[XISE_MAX_BATCHES];
static unsigned batch_count;

static guint hash_batch(gconstpointer batch)
{
    const XiseTally *tally = batch;
    guint hash = 0;

    for (XiseKind kind = 0; kind < xise_row_count; kind++) {
        hash = hash * 4099 + tally[kind].instructions * 67 + tally[kind].cycles;
    }
    return hash;
}

static gboolean is_same_batch(gconstpointer first, gconstpointer second)
{
    return !memcmp(first, second, BATCH_BYTES);
}

static uint64_t sum_instructions(const XiseTally *tally)
{
    uint64_t sum = 0;

    for (XiseKind kind = 0; kind < xise_row_count; kind++) {
        sum += tally[kind].instructions;
    }
    return sum;
}

int xise_batch_number(const XiseTally *tally)
{
    static GHashTable *numbers;
    unsigned number = batch_count;
    XiseTally *copy;
    gpointer found;

    numbers = numbers ?: g_hash_table_new(hash_batch, is_same_batch);
    if (g_hash_table_lookup_extended(numbers, tally, NULL, &found)) {
        return GPOINTER_TO_INT(found);
    }
    if (number == XISE_MAX_BATCHES) {
        return -1;
    }
    copy = g_memdup2(tally, BATCH_BYTES);
    g_hash_table_insert(numbers, copy, GINT_TO_POINTER(number));
    batches[number] = copy;
    batch_instructions[number] = sum_instructions(tally);
    qatomic_store_release(&batch_count, number + 1);
    return number;
}

XiseTally xise_tally(const XiseState *xise, XiseKind kind)
{
    unsigned count = qatomic_load_acquire(&batch_count);
    XiseTally sum = xise->timing.tally[kind];

    for (unsigned i = 0; i < count; i++) {
        uint64_t runs = xise->batch_runs.count[i];

        sum.instructions += runs * batches[i][kind].instructions;
        sum.cycles += runs * batches[i][kind].cycles;
    }
    return sum;
}

uint64_t xise_instructions(const XiseState *xise)
{
    unsigned count = qatomic_load_acquire(&batch_count);
    uint64_t sum = sum_instructions(xise->timing.tally);

    for (unsigned i = 0; i < count; i++) {
        sum += xise->batch_runs.count[i] * batch_instructions[i];
    }
    return sum;
}
