/*
 * Which parts of each page of RAM hold code that has been translated
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/bitmap.h"
#include "xise/machine/code-map.h"

/*
 * A bit for each halfword.  Bits are never cleared, and addresses that are a
 * multiple of the map's reach apart share one.  Both err on the safe side.
 */
#define GRAIN 2
#define REACH (1 << 28)

static DECLARE_BITMAP(map, REACH / GRAIN);

static void note(ram_addr_t address, unsigned size)
{
    bitmap_set_atomic(map, address % REACH / GRAIN, DIV_ROUND_UP(size, GRAIN));
}

void xise_note_code(const TranslationBlock *tb)
{
    ram_addr_t start = tb_page_addr0(tb);
    unsigned first = MIN(tb->size, TARGET_PAGE_SIZE - start % TARGET_PAGE_SIZE);

    /* A block that is not all in RAM is run once, and not kept. */
    if (start == -1) {
        return;
    }
    note(start, first);
    if (tb_page_addr1(tb) != -1 && tb->size > first) {
        note(tb_page_addr1(tb), tb->size - first);
    }
}

bool xise_may_be_code(ram_addr_t address, unsigned size)
{
    unsigned long first = address % REACH / GRAIN;
    unsigned long end = DIV_ROUND_UP(address % REACH + size, GRAIN);

    return end > REACH / GRAIN || find_next_bit(map, end, first) < end;
}
