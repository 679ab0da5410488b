/*
 * The helpers that hand ARC's APEX instructions to the extensions' units
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "cpu.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"

void helper_mmul(CPUArcState *env, uint32_t result, uint32_t a, uint32_t b)
{
    XiseMmulRequest request = {
        .address = { result, a, b, env->mmuln },
        .words = xise_mmul_words(env->mmulwords),
        .word_bytes = 4,
    };

    xise_mmul_execute(env, &request, GETPC());
}

uint32_t helper_apex_compute(CPUArcState *env, uint64_t operation, uint32_t s,
                             uint32_t t)
{
    return xise_operation_compute(env, (XiseOperation){ .bits = operation },
                                  s, t);
}

void helper_apex_access(CPUArcState *env, uint64_t operation, uint32_t address)
{
    xise_operation_access(env, (XiseOperation){ .bits = operation }, address,
                          GETPC());
}
