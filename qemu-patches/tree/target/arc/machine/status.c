/*
 * The instructions that change status32: flag, kflag, clri, seti and sleep
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "machine.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"
#include "xise/machine.h"
#include "xise/machine/hooks.h"

uint32_t arc_writable_status(const CPUArcState *env, bool is_kflag)
{
    if (arc_is_in_user_mode(env)) {
        return ARC_FLAG_BITS;
    }
    return ARC_FLAG_BITS | R_STATUS32_H_MASK | R_STATUS32_E_MASK |
           R_STATUS32_DZ_MASK | R_STATUS32_SC_MASK | R_STATUS32_AD_MASK |
           R_STATUS32_US_MASK |
           (is_kflag ? R_STATUS32_AE_MASK | R_STATUS32_IE_MASK : 0);
}

/* The instruction must end its block.  It completes, and no other starts. */
static void stop_after_block(CPUArcState *env)
{
    env_cpu(env)->halted = true;
    cpu_exit(env_cpu(env));
}

static void halt(CPUArcState *env)
{
    env->machine.mode &= ~R_STATUS32_IE_MASK;
    xise_machine_halt(env);
    stop_after_block(env);
}

void helper_write_status(CPUArcState *env, uint32_t value, uint32_t is_kflag)
{
    uint32_t writable = arc_writable_status(env, is_kflag);
    uint32_t *mode = &env->machine.mode;

    if (value & writable & R_STATUS32_H_MASK) {
        halt(env);
        return;
    }
    arc_set_flags(env, value);
    *mode ^= (*mode ^ value) & writable & ARC_MODE_BITS;
    arc_update_interrupts(env);
}

uint32_t helper_clri(CPUArcState *env)
{
    uint32_t mode = env->machine.mode;

    env->machine.mode = mode & ~R_STATUS32_IE_MASK;
    return R_LEVEL_IS_SAVED_MASK | FIELD_EX32(mode, STATUS32, E) |
           FIELD_EX32(mode, STATUS32, IE) << R_LEVEL_IE_SHIFT;
}

static void set_level(CPUArcState *env, uint32_t level)
{
    uint32_t *mode = &env->machine.mode;

    *mode = FIELD_DP32(*mode, STATUS32, E, FIELD_EX32(level, LEVEL, E));
    *mode = FIELD_DP32(*mode, STATUS32, IE, FIELD_EX32(level, LEVEL, IE));
}

void helper_seti(CPUArcState *env, uint32_t level)
{
    if (level & (R_LEVEL_IS_SAVED_MASK | R_LEVEL_IE_MASK)) {
        set_level(env, level);
    } else {
        env->machine.mode |= R_STATUS32_IE_MASK;
    }
    arc_update_interrupts(env);
}

void helper_sleep(CPUArcState *env, uint32_t level)
{
    if (level & R_LEVEL_IE_MASK && !arc_is_in_user_mode(env)) {
        set_level(env, level);
    }
    arc_update_interrupts(env);
    xise_machine_sleep(env);
    if (!arc_has_work(env_cpu(env))) {
        stop_after_block(env);
    }
}

/* brk halts the core for a debugger, at the instruction itself. */
void helper_brk(CPUArcState *env)
{
    CPUState *cs = env_cpu(env);
    XiseTrap trap = {
        .kind = XISE_TRAP_FAULT,
        .cause_name = "brk",
        .pc = env->xise.timing.pc,
        .signal = SIGTRAP,
        .address = env->xise.timing.pc,
    };

    cpu_restore_state(cs, GETPC());
    if (gdb_is_attached()) {
        cs->exception_index = EXCP_DEBUG;
    } else {
        xise_machine_trap(env, &trap);
        halt(env);
    }
    cpu_loop_exit(cs);
}
