/*
 * Writes to the program's memory that are held back
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/host-utils.h"
#include "xise/user/writes.h"

/* Up to this many lines, a search is faster than an index. */
#define FEW_LINES 8

void xise_writes_clear(XiseWrites *writes)
{
    writes->count = 0;
    writes->is_indexed = false;
}

XiseLine *xise_writes_find(const XiseWrites *writes, uint32_t address)
{
    address = QEMU_ALIGN_DOWN(address, XISE_LINE_BYTES);
    if (writes->is_indexed) {
        gpointer found = g_hash_table_lookup(writes->index,
                                             GUINT_TO_POINTER(address));

        return found ? &writes->lines[GPOINTER_TO_UINT(found) - 1] : NULL;
    }
    for (unsigned i = 0; i < writes->count; i++) {
        if (writes->lines[i].address == address) {
            return &writes->lines[i];
        }
    }
    return NULL;
}

/* Enter the last line in the index, or all lines if it is not in use yet. */
static void update_index(XiseWrites *writes)
{
    unsigned first = writes->is_indexed ? writes->count - 1 : 0;

    if (!writes->is_indexed) {
        writes->index = writes->index ?: g_hash_table_new(NULL, NULL);
        g_hash_table_remove_all(writes->index);
        writes->is_indexed = true;
    }
    for (unsigned i = first; i < writes->count; i++) {
        g_hash_table_insert(writes->index,
                            GUINT_TO_POINTER(writes->lines[i].address),
                            GUINT_TO_POINTER(i + 1));
    }
}

XiseLine *xise_writes_line(XiseWrites *writes, uint32_t address)
{
    XiseLine *line = xise_writes_find(writes, address);

    if (line) {
        return line;
    }
    if (writes->count == writes->capacity) {
        writes->capacity = MAX(2 * writes->capacity, FEW_LINES);
        writes->lines = g_renew(XiseLine, writes->lines, writes->capacity);
    }
    line = &writes->lines[writes->count++];
    line->address = QEMU_ALIGN_DOWN(address, XISE_LINE_BYTES);
    line->written = 0;
    if (writes->count > FEW_LINES) {
        update_index(writes);
    }
    return line;
}

static int compare_lines(const void *first, const void *second)
{
    const XiseLine *a = first, *b = second;

    return (a->address > b->address) - (a->address < b->address);
}

void xise_writes_visit(XiseWrites *writes, XiseWriteVisitor *visit,
                       void *opaque)
{
    if (writes->count > 1) {
        qsort(writes->lines, writes->count, sizeof(XiseLine), compare_lines);
        writes->is_indexed = false;
    }
    for (unsigned i = 0; i < writes->count; i++) {
        const XiseLine *line = &writes->lines[i];

        for (uint64_t rest = line->written; rest;) {
            unsigned start = ctz64(rest), size = cto64(rest >> start);

            visit(opaque, line->address + start, line->data + start, size);
            rest &= rest + (1ull << start);
        }
    }
}
