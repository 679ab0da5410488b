/*
 * The helpers that feed ARC instructions to the cycle model and the observer
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "describe.h"
#include "exec/helper-proto.h"
#include "xise/observer/observer.h"

/*
 * The multiplier forwards the accumulator to itself.  So a multiply-accumulate
 * waits for r58 or r59 only if some other instruction wrote it last.
 */
void helper_await_accumulator(CPUArcState *env)
{
    XiseTiming *t = &env->xise.timing;

    for (int reg = ARC_ACCL; reg <= ARC_ACCH; reg++) {
        if (t->ready[ARC_TIMED(reg)] != t->ready[ARC_TIMED_PRODUCT]) {
            xise_timing_wait(t, ARC_TIMED(reg));
        }
    }
}

void helper_await_saved(CPUArcState *env, uint32_t count)
{
    for (int i = 0; i < count; i++) {
        xise_timing_wait(&env->xise.timing, ARC_TIMED(ARC_FIRST_SAVED + i));
    }
}

void helper_observe(CPUArcState *env, void *site)
{
    xise_observe(env, site);
}
