/*
 * The secret bits of the guest's memory
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/observer/track.h"
#ifndef CONFIG_USER_ONLY
#include "xise/machine/run.h"
#endif

#define BLOCK_BYTES 4096
#define CACHE_ENTRIES 256

/* The shadow of a range of memory, allocated when that first holds a secret. */
typedef struct Block {
    uint64_t number;
    uint8_t secret[BLOCK_BYTES];
} Block;

/* @key is a block's number plus 1.  @block is NULL if it has no shadow. */
typedef struct CacheEntry {
    uint64_t key;
    Block *block;
} CacheEntry;

CPUArchState xise_secrets;
bool xise_secret_was_read;

static GHashTable *blocks;
static CacheEntry cache[CACHE_ENTRIES];

static CacheEntry *look_up(target_ulong address)
{
    uint64_t number = address / BLOCK_BYTES;
    CacheEntry *entry = &cache[(number ^ number >> 12) % CACHE_ENTRIES];

    if (unlikely(entry->key != number + 1)) {
        entry->key = number + 1;
        entry->block = blocks ? g_hash_table_lookup(blocks, &number) : NULL;
    }
    return entry;
}

/*
 * What is read from a device is public, so it has no shadow.  A secret that is
 * written there is either output, or steers the device.
 */
static bool takes_to_device(target_ulong address)
{
#ifndef CONFIG_USER_ONLY
    if (xise_memory_is_device(address)) {
        xise_find_if(!xise_machine_is_output(address), XISE_LEAK_DEVICE);
        return true;
    }
#endif
    return false;
}

/* NULL if the block has no shadow, unless @gets_secret asks for one. */
static uint8_t *shadow_of(target_ulong address, bool gets_secret)
{
    CacheEntry *entry = look_up(address);

    if (unlikely(!entry->block && gets_secret) && !takes_to_device(address)) {
        blocks = blocks ?: g_hash_table_new(g_int64_hash, g_int64_equal);
        entry->block = g_new0(Block, 1);
        entry->block->number = address / BLOCK_BYTES;
        g_hash_table_add(blocks, entry->block);
    }
    return entry->block ? &entry->block->secret[address % BLOCK_BYTES] : NULL;
}

static bool is_in_one_block(target_ulong address, unsigned bytes)
{
    return address % BLOCK_BYTES + bytes <= BLOCK_BYTES;
}

uint64_t xise_shadow_get(target_ulong address, unsigned bytes)
{
    const uint8_t *shadow;

    if (unlikely(!is_in_one_block(address, bytes))) {
        return xise_shadow_get(address, bytes / 2) |
               xise_shadow_get(address + bytes / 2, bytes / 2) << 4 * bytes;
    }
    shadow = shadow_of(address, false);
    return shadow ? ldn_le_p(shadow, bytes) : 0;
}

void xise_shadow_set(target_ulong address, unsigned bytes, uint64_t secret)
{
    uint8_t *shadow;

    if (unlikely(!is_in_one_block(address, bytes))) {
        xise_shadow_set(address, bytes / 2, secret);
        xise_shadow_set(address + bytes / 2, bytes / 2, secret >> 4 * bytes);
        return;
    }
    shadow = shadow_of(address, secret);
    if (shadow) {
        xise_track_save(shadow, bytes);
        stn_le_p(shadow, bytes, secret);
    }
}

void xise_shadow_fill(target_ulong address, target_ulong size, bool is_secret)
{
    while (size) {
        target_ulong part = MIN(size, BLOCK_BYTES - address % BLOCK_BYTES);
        uint8_t *shadow = shadow_of(address, is_secret);

        if (shadow) {
            xise_track_save(shadow, part);
            memset(shadow, is_secret ? 0xff : 0, part);
        }
        address += part;
        size -= part;
    }
}

QEMU_FLATTEN uint64_t xise_track_load(XiseValue address, unsigned bytes)
{
    uint64_t secret = xise_shadow_get(address.bits, bytes);

    xise_secret_was_read |= secret != 0;
    xise_find_if(address.secret, XISE_LEAK_LOAD);
    return address.secret ? MAKE_64BIT_MASK(0, 8 * bytes) : secret;
}

static void begin_store(XiseValue address, unsigned bytes)
{
    xise_find_if(address.secret, XISE_LEAK_STORE);
    if (unlikely(xise_is_tracing)) {
        xise_trace_memory(address.bits, bytes);
    }
}

QEMU_FLATTEN
void xise_track_store(XiseValue address, unsigned bytes, uint64_t secret)
{
    begin_store(address, bytes);
    xise_shadow_set(address.bits, bytes, secret);
}

void xise_track_load_words(XiseValue address, uint32_t *secret, unsigned words)
{
    for (unsigned i = 0; i < words; i++) {
        secret[i] = xise_track_load(address, 4);
        address.bits += 4;
    }
}

void xise_track_store_words(XiseValue address, const uint32_t *secret,
                            unsigned words)
{
    begin_store(address, 4 * words);
    for (unsigned i = 0; i < words; i++) {
        xise_shadow_set(address.bits + 4 * i, 4, secret[i]);
    }
}
