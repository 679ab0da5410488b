/*
 * The helpers that feed ARC instructions to the cycle model and the observer
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "describe.h"
#include "exec/helper-proto.h"
#include "xise/observer/observer.h"

void helper_start(CPUArcState *env, uint32_t pc, uint64_t insn)
{
    xise_timing_start(&env->xise.timing, pc, (XiseInsn){ .bits = insn });
}

/* A multiply-accumulate waits only for what another unit has put there. */
static void wait_for_accumulator(XiseTiming *t)
{
    for (int reg = ARC_ACCL; reg <= ARC_ACCH; reg++) {
        if (t->ready[ARC_TIMED(reg)] != t->ready[ARC_TIMED_PRODUCT]) {
            xise_timing_wait(t, ARC_TIMED(reg));
        }
    }
}

void helper_start_with_extras(CPUArcState *env, uint32_t pc, uint64_t insn,
                              uint64_t extra_bits)
{
    ArcExtras extras = { .bits = extra_bits };
    XiseTiming *t = &env->xise.timing;
    const uint32_t *parameter = t->core->parameter;

    for (int i = 0; i < extras.saved_sources; i++) {
        xise_timing_wait(t, ARC_TIMED(ARC_FIRST_SAVED + i));
    }
    if (extras.reads_accumulator) {
        wait_for_accumulator(t);
    }

    xise_timing_start(t, pc, (XiseInsn){ .bits = insn });
    xise_timing_extend(t, extras.has_limm * parameter[XISE_LONG_IMMEDIATE] +
                       extras.frame_words * (1 + parameter[XISE_WAIT_STATES]) +
                       extras.returns);

    if (extras.high_dest) {
        xise_timing_write(t, extras.high_dest);
    }
    if (extras.sets_flags) {
        xise_timing_write(t, ARC_TIMED_FLAGS);
    }
    if (extras.writes_accumulator) {
        xise_timing_write(t, ARC_TIMED(ARC_ACCL));
        xise_timing_write(t, ARC_TIMED(ARC_ACCH));
        xise_timing_write(t, ARC_TIMED_PRODUCT);
    }
}

void helper_take_branch(CPUArcState *env)
{
    xise_timing_take_branch(&env->xise.timing);
}

void helper_move_stack(CPUArcState *env, uint32_t sp)
{
    xise_stack_move(&env->xise.stack, sp);
}

void helper_observe(CPUArcState *env, void *site)
{
    xise_observe(env, site);
}
