/*
 * The windows of XY memory: their addresses, their steps and their cycles
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/host-utils.h"
#include "cpu.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"

static inline ArcBank bank_of(CPUArcState *env, const ArcWindowAccess *access)
{
    uint32_t address = arc_window_address(access);
    ArcBank bank = address < arc_bank_base(ARC_BANK_Y) ? ARC_BANK_X
                                                       : ARC_BANK_Y;

    return address - arc_bank_base(bank) < env_archcpu(env)->bank_size[bank]
           ? bank : ARC_BANK_NONE;
}

static inline uint32_t stepped(const ArcXy *xy, uint32_t modifier,
                               uint32_t pointer)
{
    uint32_t step = FIELD_EX32(modifier, AGU_MOD, USES_OFFSET)
                    ? xy->offset[FIELD_EX32(modifier, AGU_MOD, OFFSET)]
                    : FIELD_SEX32(modifier, AGU_MOD, STEP);
    uint32_t low = BIT(FIELD_EX32(modifier, AGU_MOD, BITS)) - 1;
    uint32_t sum = pointer + step;

    switch (FIELD_EX32(modifier, AGU_MOD, MODE)) {
    case ARC_AGU_LINEAR:
        return sum;
    case ARC_AGU_BIT_REVERSED:
        sum = revbit32(revbit32(pointer & low) + revbit32(step & low));
        break;
    }
    return (pointer & ~low) | (sum & low);
}

static inline ArcWindowAccess *begin_access(CPUArcState *env, unsigned window,
                                            bool is_write, uintptr_t ra)
{
    ArcXy *xy = &env->xy;
    unsigned pointer = FIELD_EX32(xy->modifier[window], AGU_MOD, POINTER);
    ArcWindowAccess *access;

    if (FIELD_EX32(xy->modifier[window], AGU_MOD, MODE) == ARC_AGU_RESERVED) {
        arc_refuse(env, ARC_BAD_AGU_MODE, window, ra);
    }
    access = &xy->pending[xy->pending_count++];
    *access = (ArcWindowAccess){
        window, pointer, is_write, xy->pointer[pointer]
    };
    return access;
}

/* Reads come first, so an access before a read is the other read. */
static inline void count_access(CPUArcState *env, const ArcWindowAccess *access)
{
    ArcXy *xy = &env->xy;
    ArcBank bank = bank_of(env, access);

    xy->accesses++;
    if (bank == ARC_BANK_NONE) {
        xy->outside_banks++;
        xise_timing_extend(&env->xise.timing, 1);
    } else if (!access->is_write && access != xy->pending &&
               bank == bank_of(env, xy->pending)) {
        xy->conflicts++;
        xise_timing_extend(&env->xise.timing, 1);
    }
}

/* Step the window, and return the address that generated code then accesses. */
uint32_t helper_step_window(CPUArcState *env, uint32_t window,
                            uint32_t is_write)
{
    ArcXy *xy = &env->xy;
    ArcWindowAccess *access = begin_access(env, window, is_write, GETPC());

    xy->pointer[access->pointer] = stepped(xy, xy->modifier[window],
                                           access->before);
    count_access(env, access);
    return arc_window_address(access);
}

/* Fault now if a write to the window would. */
void helper_check_window(CPUArcState *env, uint32_t window)
{
    ArcWindowAccess *access = begin_access(env, window, true, GETPC());

    probe_write(env, arc_window_address(access), 4, MMU_USER_IDX, GETPC());
    env->xy.pending_count--;
}

void arc_xy_unwind(ArcXy *xy)
{
    xy->has_interrupted = xy->pending_count;
    if (xy->has_interrupted) {
        xy->interrupted = xy->pending[xy->pending_count - 1];
    }
    while (xy->pending_count) {
        const ArcWindowAccess *access = &xy->pending[--xy->pending_count];

        xy->pointer[access->pointer] = access->before;
    }
}
