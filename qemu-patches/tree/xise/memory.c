/*
 * The guest's memory, as the observer and the report see it
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/memory.h"
#include "xise/settings.h"
#include "exec/cpu_ldst.h"

#ifdef CONFIG_USER_ONLY

/* Code that can only be run is readable on the host. */
static const void *host_address(target_ulong address)
{
    return guest_addr_valid_untagged(address) &&
           page_get_flags(address) & PAGE_BITS ? g2h_untagged(address) : NULL;
}

bool xise_memory_exists(target_ulong address, target_ulong size)
{
    return page_check_range(address, size, PAGE_READ) == 0;
}

bool xise_memory_is_writable(target_ulong address)
{
    return guest_addr_valid_untagged(address) &&
           page_get_flags(address) & PAGE_WRITE_ORG;
}

bool xise_memory_is_constant(target_ulong address)
{
    return !xise_memory_is_writable(address);
}

#else

/* What answers at @address, and at which @offset.  NULL if nothing does. */
static MemoryRegion *region_at(target_ulong address, hwaddr *offset)
{
    hwaddr page = cpu_get_phys_page_debug(first_cpu,
                                          address & TARGET_PAGE_MASK);
    hwaddr length = 1;
    MemoryRegion *region;

    if (page == -1) {
        return NULL;
    }
    RCU_READ_LOCK_GUARD();
    region = address_space_translate(first_cpu->as,
                                     page | (address & ~TARGET_PAGE_MASK),
                                     offset, &length, false,
                                     MEMTXATTRS_UNSPECIFIED);
    /* The region that stands for all gaps is part of no other. */
    return region->container ? region : NULL;
}

static const void *host_address(target_ulong address)
{
    hwaddr offset;
    MemoryRegion *region = region_at(address, &offset);

    return region && memory_region_is_ram(region)
           ? memory_region_get_ram_ptr(region) + offset : NULL;
}

bool xise_memory_exists(target_ulong address, target_ulong size)
{
    while (size) {
        target_ulong part = MIN(size, -(address | TARGET_PAGE_MASK));

        if (!host_address(address) || !host_address(address + part - 1)) {
            return false;
        }
        address += part;
        size -= part;
    }
    return true;
}

bool xise_memory_is_writable(target_ulong address)
{
    hwaddr offset;
    MemoryRegion *region = region_at(address, &offset);

    return region && memory_region_is_ram(region) &&
           !memory_region_is_rom(region);
}

bool xise_memory_is_constant(target_ulong address)
{
    for (unsigned i = 0; i < xise_settings.constants->len; i++) {
        XiseSegment segment = g_array_index(xise_settings.constants,
                                            XiseSegment, i);

        if (address - segment.address < segment.size) {
            return true;
        }
    }
    return false;
}

bool xise_memory_is_device(target_ulong address)
{
    hwaddr offset;
    MemoryRegion *region = region_at(address, &offset);

    return region && !memory_region_is_ram(region);
}

#endif

bool xise_memory_read(target_ulong address, void *data, unsigned size)
{
    while (size) {
        target_ulong part = MIN(size, -(address | TARGET_PAGE_MASK));
        const void *host = host_address(address);

        if (!host) {
            return false;
        }
        memcpy(data, host, part);
        address += part;
        data += part;
        size -= part;
    }
    return true;
}

uint64_t xise_peek(target_ulong address, unsigned bytes)
{
    uint8_t content[sizeof(uint64_t)] = { 0 };

    return xise_memory_read(address, content, bytes) ? ldq_le_p(content) : 0;
}
