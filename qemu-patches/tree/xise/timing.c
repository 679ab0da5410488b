/*
 * The rarely used parts of the cycle counter
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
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

void xise_timing_start_extras(XiseTiming *t, XiseInsn insn)
{
    XiseState *xise = container_of(t, XiseState, timing);
    const XiseOp *op;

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
    t->ready[insn.second_dest] = t->now + t->core->cost[insn.kind].latency;
    t->writer[insn.second_dest] = insn.kind;
}

uint64_t xise_timing_instructions(const XiseTiming *t)
{
    uint64_t sum = 0;

    for (XiseKind kind = 0; kind < xise_row_count; kind++) {
        sum += t->tally[kind].instructions;
    }
    return sum;
}
