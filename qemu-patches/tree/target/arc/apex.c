/*
 * The helpers that hand ARC's APEX instructions to their units
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "cpu.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"
#include "xise/unit.h"

uint32_t helper_apex_compute(CPUArcState *env, uint64_t bits, uint32_t s,
                             uint32_t t)
{
    XiseOperation operation = { .bits = bits };

    return xise_op(operation)->compute(&env->xise, operation, s, t);
}

uint32_t helper_apex_execute(CPUArcState *env, uint64_t bits, uint32_t d,
                             uint32_t s, uint32_t t)
{
    XiseOperation operation = { .bits = bits };
    uint64_t integer[XISE_INTEGER_FIELDS] = { d, s, t };

    if (!xise_op(operation)->execute(env, operation, integer, GETPC())) {
        env_cpu(env)->exception_index = ARC_EXCP_ILLEGAL;
        cpu_loop_exit_restore(env_cpu(env), GETPC());
    }
    return integer[XISE_D];
}
