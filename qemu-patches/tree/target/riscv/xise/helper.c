/*
 * The helpers of xise on RISC-V
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "cpu.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"

void helper_xise_start(CPURISCVState *env, target_ulong pc, uint64_t insn)
{
    xise_timing_start(&env->xise.timing, pc, (XiseInsn){ .bits = insn });
}

void helper_xise_take_branch(CPURISCVState *env)
{
    xise_timing_take_branch(&env->xise.timing);
}

void helper_xise_mmul(CPURISCVState *env, target_ulong result, target_ulong a,
                      target_ulong b, target_ulong n, uint32_t words)
{
    XiseMmulRequest request = {
        .address = { result, a, b, n },
        .words = words,
        .word_bytes = riscv_cpu_xlen(env) / 8,
    };
    unsigned cycles = xise_mmul_execute(&env->xise.mmul, env, &request,
                                        GETPC());

    xise_timing_extend(&env->xise.timing, cycles);
}
