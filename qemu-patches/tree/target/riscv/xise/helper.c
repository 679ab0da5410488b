/*
 * The helpers of xise on RISC-V
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise.h"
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

void helper_xise_mmul(CPURISCVState *env, target_ulong result, target_ulong a,
                      target_ulong b, target_ulong n, uint32_t words)
{
    XiseMmulRequest request = {
        .address = { result, a, b, n },
        .words = words,
        .word_bytes = riscv_cpu_xlen(env) / 8,
    };

    xise_mmul_execute(env, &request, GETPC());
}

target_ulong helper_xise_compute(CPURISCVState *env, uint64_t operation,
                                 target_ulong s, target_ulong t)
{
    return xise_operation_compute(env, (XiseOperation){ .bits = operation },
                                  s, t);
}

void helper_xise_malu(CPURISCVState *env, uint64_t operation)
{
    XiseOperation op = { .bits = operation };

    if (!xise_operation_malu(env, op)) {
        riscv_raise_exception(env, RISCV_EXCP_ILLEGAL_INST, GETPC());
    }
}

void helper_xise_access(CPURISCVState *env, uint64_t operation,
                        target_ulong address)
{
    xise_operation_access(env, (XiseOperation){ .bits = operation }, address,
                          GETPC());
}
