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

void helper_xise_observe(CPURISCVState *env, void *site)
{
    xise_observe(env, site);
}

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
