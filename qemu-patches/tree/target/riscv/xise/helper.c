/*
 * The helpers of xise on RISC-V
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise.h"
#include "xise/observer/observer.h"
#include "xise/unit.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"

void helper_xise_start(CPURISCVState *env, target_ulong pc, uint64_t insn)
{
#ifndef CONFIG_USER_ONLY
    /* QEMU by itself looks for interrupts only between blocks. */
    if (unlikely(xise_timing_alarm_is_due(&env->xise.timing) ||
                 cpu_loop_exit_requested(env_cpu(env)))) {
        riscv_xise_leave_block(env, GETPC());
    }
#endif
    xise_timing_start(&env->xise.timing, pc, (XiseInsn){ .bits = insn });
}

void helper_xise_take_branch(CPURISCVState *env)
{
    xise_timing_take_branch(&env->xise.timing);
}

void helper_xise_move_stack(CPURISCVState *env, target_ulong sp)
{
    xise_stack_move(&env->xise.stack, sp);
}

#ifdef CONFIG_USER_ONLY
void helper_xise_observe(CPURISCVState *env, void *site)
{
    xise_observe(env, site);
}
#endif

target_ulong helper_xise_compute(CPURISCVState *env, uint64_t bits,
                                 target_ulong s, target_ulong t)
{
    XiseOperation operation = { .bits = bits };

    return xise_op(operation)->compute(&env->xise, operation, s, t);
}

target_ulong helper_xise_execute(CPURISCVState *env, uint64_t bits,
                                 target_ulong d, target_ulong s, target_ulong t,
                                 target_ulong u)
{
    XiseOperation operation = { .bits = bits };
    uint64_t integer[XISE_INTEGER_FIELDS] = { d, s, t, u };

    if (!xise_op(operation)->execute(env, operation, integer, GETPC())) {
        riscv_raise_exception(env, RISCV_EXCP_ILLEGAL_INST, GETPC());
    }
    return integer[XISE_D];
}
