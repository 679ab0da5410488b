/*
 * The windows of XY memory: their addresses, pointer updates and cycles
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/host-utils.h"
#include "cpu.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"

static inline ArcBank bank_of(CPUArcState *env, uint32_t address)
{
    const uint32_t *size = env_archcpu(env)->bank_size;

    if (address - arc_bank_base(ARC_BANK_X) < size[ARC_BANK_X]) {
        return ARC_BANK_X;
    }
    if (address - arc_bank_base(ARC_BANK_Y) < size[ARC_BANK_Y]) {
        return ARC_BANK_Y;
    }
    return ARC_BANK_NONE;
}

static inline QEMU_ALWAYS_INLINE
uint32_t stepped(const XiseXy *xy, uint32_t modifier, uint32_t pointer)
{
    XiseAguMode mode = FIELD_EX32(modifier, AGU_MOD, MODE);
    uint32_t step = FIELD_EX32(modifier, AGU_MOD, USES_OFFSET)
                    ? xy->offset[FIELD_EX32(modifier, AGU_MOD, OFFSET)]
                    : FIELD_SEX32(modifier, AGU_MOD, STEP);
    uint32_t sum = pointer + step, low;

    if (likely(mode == XISE_AGU_LINEAR)) {
        return sum;
    }
    low = BIT(FIELD_EX32(modifier, AGU_MOD, BITS)) - 1;
    if (mode == XISE_AGU_BIT_REVERSED) {
        sum = revbit32(revbit32(pointer & low) + revbit32(step & low));
    }
    return (pointer & ~low) | (sum & low);
}

uint32_t arc_xy_stepped(const XiseXy *xy, uint32_t modifier, uint32_t pointer)
{
    return stepped(xy, modifier, pointer);
}

static void add_cycles(CPUArcState *env, uint32_t cycles)
{
    env->xise.timing.bank_cycles += cycles;
    xise_timing_extend(&env->xise.timing, cycles);
}

/* @earlier is the number of accesses that the instruction has made. */
static inline XiseWindowAccess begin_access(CPUArcState *env, unsigned window,
                                            unsigned earlier, bool is_write,
                                            uintptr_t ra)
{
    XiseXy *xy = &env->xise.xy;
    uint32_t modifier = xy->modifier[window];
    unsigned pointer = FIELD_EX32(modifier, AGU_MOD, POINTER);
    XiseWindowAccess access = {
        window, pointer, is_write, xy->pointer[pointer]
    };

    if (unlikely(FIELD_EX32(modifier, AGU_MOD, MODE) == XISE_AGU_RESERVED)) {
        arc_refuse(env, ARC_BAD_AGU_MODE, window, ra);
    }
    xy->pending[earlier] = access;
    xy->pending_count = earlier + 1;
    return access;
}

/* Move the window's pointer, and return the address for the access. */
static inline QEMU_ALWAYS_INLINE
uint32_t step_window(CPUArcState *env, unsigned window, unsigned earlier,
                     bool is_write, uintptr_t ra)
{
    XiseXy *xy = &env->xise.xy;
    XiseWindowAccess access = begin_access(env, window, earlier, is_write, ra);
    uint32_t address = xise_window_address(access);
    ArcBank bank = bank_of(env, address);
    const XiseCore *core = env->xise.timing.core;

    xy->pointer[access.pointer] = stepped(xy, xy->modifier[window],
                                          access.before);
    if (unlikely(!core)) {
        return address;
    }
    xy->accesses++;
    if (unlikely(bank == ARC_BANK_NONE)) {
        xy->outside_banks++;
        add_cycles(env, core->parameter[XISE_WAIT_STATES] +
                   xise_parameter(core,
                                  &xise_xy_parameters[XISE_OUTSIDE_BANKS]));
    } else if (!is_write && earlier &&
               bank == bank_of(env, xise_window_address(xy->pending[0]))) {
        xy->conflicts++;
        add_cycles(env,
                   xise_parameter(core,
                                  &xise_xy_parameters[XISE_BANK_CONFLICT]));
    }
    return address;
}

uint32_t helper_step_first_read(CPUArcState *env, uint32_t window)
{
    return step_window(env, window, 0, false, GETPC());
}

uint32_t helper_step_second_read(CPUArcState *env, uint32_t window)
{
    return step_window(env, window, 1, false, GETPC());
}

uint32_t helper_step_write(CPUArcState *env, uint32_t window, uint32_t reads)
{
    return step_window(env, window, reads, true, GETPC());
}

/* Fault now if the write through @window would, and change nothing. */
void helper_check_write(CPUArcState *env, uint32_t window, uint32_t reads)
{
    XiseWindowAccess access = begin_access(env, window, reads, true, GETPC());

    probe_write(env, xise_window_address(access), 4, MMU_USER_IDX, GETPC());
    env->xise.xy.pending_count = reads;
}

void arc_xy_unwind(XiseXy *xy)
{
    xy->has_interrupted = xy->pending_count;
    if (xy->has_interrupted) {
        xy->interrupted = xy->pending[xy->pending_count - 1];
    }
    while (xy->pending_count) {
        const XiseWindowAccess *access = &xy->pending[--xy->pending_count];

        xy->pointer[access->pointer] = access->before;
    }
}
