/*
 * The settings of xise-run that only a process has
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu.h"
#include "loader.h"
#include "xise-settings.h"
#include "xise/settings.h"

/* With a seed, a run starts on 1 January 2000, and a cycle lasts 1 us. */
#define SEEDED_START        946684800
#define CYCLES_PER_SECOND   1000000

/* Linux's generic numbers.  The call with 64-bit seconds depends on the ABI. */
enum {
    SYSTEM_GETRANDOM = 278,
    SYSTEM_CLOCK_GETTIME = TARGET_ABI_BITS == 32 ? 403 : 113,
};

void xise_settings_apply(CPUArchState *env)
{
    xise_settings_take(env, (XiseStackArea){
        xise_target_sp(env), guest_stack_size
    });
}

/* SplitMix64, so that a seed gives the same bytes on every host. */
static uint8_t next_byte(void)
{
    static uint64_t count;
    uint64_t index = count++;
    uint64_t z = xise_settings.seed + (index / 8 + 1) * 0x9e3779b97f4a7c15;

    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return (z ^ z >> 31) >> index % 8 * 8;
}

static abi_long get_random(abi_ulong address, abi_ulong size)
{
    uint8_t *bytes = lock_user(VERIFY_WRITE, address, size, false);

    if (!bytes) {
        return -TARGET_EFAULT;
    }
    for (abi_ulong i = 0; i < size; i++) {
        bytes[i] = next_byte();
    }
    unlock_user(bytes, address, size);
    return size;
}

static abi_long get_time(uint64_t start, uint64_t cycles, abi_ulong address)
{
    uint64_t seconds = start + cycles / CYCLES_PER_SECOND;
    uint64_t nanoseconds = cycles % CYCLES_PER_SECOND *
                           (1000000000 / CYCLES_PER_SECOND);

    return put_user_u64(seconds, address) ||
           put_user_u64(nanoseconds, address + 8) ? -TARGET_EFAULT : 0;
}

bool xise_seeded_syscall(CPUArchState *env, int number, abi_long arg1,
                         abi_long arg2, abi_long *result)
{
    if (!xise_settings.has_seed) {
        return false;
    }
    switch (number) {
    case SYSTEM_GETRANDOM:
        *result = get_random(arg1, arg2);
        return true;
    case SYSTEM_CLOCK_GETTIME:
        *result = get_time(arg1 == CLOCK_REALTIME ||
                           arg1 == CLOCK_REALTIME_COARSE ? SEEDED_START : 0,
                           env->xise.timing.now, arg2);
        return true;
    default:
        return false;
    }
}
