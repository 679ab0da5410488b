/*
 * Map the banks of XY memory, and load a program's segments for them
 *
 * This also loads the ordinary segments that share a page.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qapi/error.h"
#include "qemu/error-report.h"
#include "elf.h"
#include "qemu.h"
#include "user-mmap.h"
#include "banks.h"
#include "xise/unit.h"

#define PROT_DATA (PROT_READ | PROT_WRITE)

typedef struct BankSegment {
    Elf32_Phdr header;
    uint8_t content[];
} BankSegment;

static GSList *segments;

/* Whether @address would be in a bank if that had the largest size. */
static bool is_for_bank(uint32_t address)
{
    return address - arc_bank_base(ARC_BANK_X) < ARC_BANK_MAX_SIZE ||
           address - arc_bank_base(ARC_BANK_Y) < ARC_BANK_MAX_SIZE;
}

static bool has_load_image(const Elf32_Phdr *header)
{
    return is_for_bank(header->p_vaddr) && header->p_filesz &&
           header->p_paddr != header->p_vaddr;
}

/*
 * Whether another segment has a page in common with this one.  QEMU's loader
 * would map one over the other, and lose the first's content and protection.
 * A linker makes such segments when it puts a bank's load image between them.
 */
static bool shares_page(const Elf32_Phdr *h, const Elf32_Phdr *headers,
                        unsigned count)
{
    for (const Elf32_Phdr *o = headers; o < headers + count; o++) {
        if (o != h && o->p_type == PT_LOAD && o->p_memsz && h->p_memsz &&
            (o->p_vaddr & TARGET_PAGE_MASK) < h->p_vaddr + h->p_memsz &&
            (h->p_vaddr & TARGET_PAGE_MASK) < o->p_vaddr + o->p_memsz) {
            return true;
        }
    }
    return false;
}

/*
 * The header that QEMU's loader sees in place of a segment that this file
 * loads.  It has size 0, so the loader maps nothing.  But its address and
 * offset span the segment's range in ordinary memory, so the loader puts the
 * stack and the heap elsewhere.
 */
static Elf32_Phdr placeholder(const Elf32_Phdr *header)
{
    bool is_copied = has_load_image(header);
    uint32_t start = is_copied ? header->p_paddr : header->p_vaddr;
    uint32_t size = is_copied ? header->p_filesz : header->p_memsz;

    return (Elf32_Phdr){
        .p_type = is_copied || !is_for_bank(start) ? PT_LOAD : PT_NULL,
        .p_vaddr = start + size,
        .p_offset = (start & ~TARGET_PAGE_MASK) + size,
    };
}

bool arc_take_bank_segments(Elf32_Phdr *headers, unsigned count, uint32_t entry,
                            int fd, Error **errp)
{
    for (Elf32_Phdr *h = headers; h < headers + count; h++) {
        BankSegment *segment;

        /* Leave the entry point's segment, as no start-up code can copy it. */
        if (h->p_type != PT_LOAD || entry - h->p_vaddr < h->p_memsz ||
            !(is_for_bank(h->p_vaddr) || shares_page(h, headers, count))) {
            continue;
        }
        if (h->p_filesz > h->p_memsz || h->p_memsz > -h->p_vaddr ||
            h->p_filesz > UINT32_MAX - h->p_paddr) {
            error_setg(errp, "Invalid segment at 0x%x", h->p_vaddr);
            return false;
        }
        segment = g_malloc(sizeof(*segment) + h->p_filesz);
        segment->header = *h;
        segments = g_slist_append(segments, segment);
        if (pread(fd, segment->content, h->p_filesz, h->p_offset) !=
            h->p_filesz) {
            error_setg(errp, "Incomplete segment at 0x%x", h->p_vaddr);
            return false;
        }
        *h = placeholder(h);
    }
    return true;
}

static int protection_at(uint32_t address)
{
    return page_get_flags(address) & PAGE_BITS;
}

static void check_mapping(bool has_failed, uint32_t address)
{
    if (has_failed) {
        error_report("cannot map 0x%x: %s", address, strerror(errno));
        exit(EXIT_FAILURE);
    }
}

/*
 * Give these bytes at least the protection @wanted.  They get @content if there
 * is any, and else zeros if @clears.  A page that is in use keeps its other
 * bytes, which may be any of the file's, and any other page is zero.
 */
static void provide(uint32_t address, uint32_t size, int wanted,
                    const uint8_t *content, bool clears)
{
    while (size) {
        int present = protection_at(address);
        uint32_t start = address & TARGET_PAGE_MASK;
        uint32_t length = TARGET_PAGE_SIZE, part;

        while (start + length - address < size &&
               protection_at(start + length) == present) {
            length += TARGET_PAGE_SIZE;
        }
        part = MIN(size, start + length - address);

        check_mapping(present ? target_mprotect(start, length, PROT_DATA)
                              : target_mmap(start, length, PROT_DATA,
                                            MAP_PRIVATE | MAP_FIXED | MAP_ANON,
                                            -1, 0) == -1, start);
        if (content) {
            memcpy(g2h_untagged(address), content, part);
            content += part;
        } else if (clears && present) {
            memset(g2h_untagged(address), 0, part);
        }
        check_mapping(target_mprotect(start, length, present | wanted), start);
        address += part;
        size -= part;
    }
}

/*
 * Without xy, it is not known whether the start-up code copies a load image.
 * So the content is then in both places.
 */
static void load_segment(const BankSegment *segment, bool has_xy)
{
    const Elf32_Phdr *h = &segment->header;
    bool is_copied = has_load_image(h);
    int protection = PROT_READ | (h->p_flags & PF_X ? PROT_EXEC : 0) |
                     (h->p_flags & PF_W || is_copied ? PROT_WRITE : 0);

    provide(h->p_vaddr, h->p_memsz, protection, NULL, true);
    if (is_copied) {
        provide(h->p_paddr, h->p_filesz, PROT_READ, segment->content, false);
    }
    if (!is_copied || !has_xy) {
        provide(h->p_vaddr, h->p_filesz, protection, segment->content, false);
    }
}

void arc_load_banks(const ArcCPU *cpu)
{
    bool has_xy = xise_has(&cpu->xise, &xise_xy_unit);

    for (ArcBank bank = 0; has_xy && bank < ARC_BANK_COUNT; bank++) {
        provide(arc_bank_base(bank), cpu->bank_size[bank], PROT_DATA, NULL,
                false);
    }
    for (GSList *item = segments; item; item = item->next) {
        load_segment(item->data, has_xy);
    }
    g_slist_free_full(g_steal_pointer(&segments), g_free);
}
