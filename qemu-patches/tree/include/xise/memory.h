/*
 * The guest's memory, as the observer and the report see it
 *
 * Nothing here faults, touches a device or changes the guest.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_MEMORY_H
#define XISE_MEMORY_H

#include "cpu.h"

/* Copy memory that the guest can reach.  False if any of it is missing. */
bool xise_memory_read(target_ulong address, void *data, unsigned size);

/* Up to 8 @bytes, as a little-endian number.  It is 0 if any is missing. */
uint64_t xise_peek(target_ulong address, unsigned bytes);

bool xise_memory_exists(target_ulong address, target_ulong size);
bool xise_memory_is_writable(target_ulong address);

/* Whether it is code or constant data, which a machine's RAM can hold too. */
bool xise_memory_is_constant(target_ulong address);

#ifdef CONFIG_USER_ONLY
static inline bool xise_memory_is_device(target_ulong address)
{
    return false;
}
#else
bool xise_memory_is_device(target_ulong address);
#endif

#endif
