/*
 * The parts of the cycle counter that generated code calls
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "cpu.h"
#include "exec/helper-proto.h"
#include "xise/unit.h"

static void wait_for_pairs(XiseTiming *t, XiseInsn insn)
{
    for (int i = 0; i < XISE_MAX_SOURCES; i++) {
        if (insn.source[i] != XISE_REG_NONE) {
            xise_timing_wait(t, insn.source[i] + 1);
        }
    }
}

static void wait_for_controls(XiseTiming *t)
{
    for (const uint8_t *slot = xise_control_slots; *slot; slot++) {
        xise_timing_wait(t, *slot);
    }
}

/* Stall until the XiseInsn with these @bits can start. */
void helper_xise_wait(CPUArchState *env, uint64_t bits)
{
    XiseState *xise = &env->xise;
    XiseTiming *t = &xise->timing;
    XiseInsn insn = { .bits = bits };
    const XiseOp *op;

    for (int i = 0; i < XISE_MAX_SOURCES; i++) {
        xise_timing_wait(t, insn.source[i]);
    }
    switch (insn.wait) {
    case XISE_WAIT_NONE:
        break;
    case XISE_WAIT_PAIRS:
        wait_for_pairs(t, insn);
        break;
    case XISE_WAIT_CONTROLS:
        wait_for_controls(t);
        break;
    case XISE_WAIT_COUNTER:
        wait_for_controls(t);
        if (t->coprocessor) {
            t->coprocessor->await_idle(xise);
        }
        break;
    default:
        op = xise_ops[insn.wait - XISE_WAIT_OP];
        op->wait(xise, op);
    }
}

void helper_xise_move_stack(CPUArchState *env, target_ulong sp)
{
    xise_stack_move(&env->xise.stack, sp);
}
