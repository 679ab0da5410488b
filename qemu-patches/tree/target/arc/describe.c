/*
 * Describe ARC instructions to the cycle model
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "describe.h"

static XiseKind kind_of(const ArcInsn *insn)
{
    switch (insn->op) {
    case ARC_OP_MPY:
    case ARC_OP_MPYM:
    case ARC_OP_MPYW:
    case ARC_OP_MAC:
        return XISE_KIND_MULTIPLY;
    case ARC_OP_MPYD:
    case ARC_OP_MACD:
        return XISE_KIND_WIDE_MULTIPLY;
    case ARC_OP_DIV:
    case ARC_OP_REM:
        return XISE_KIND_DIVIDE;
    case ARC_OP_LD:
    case ARC_OP_LDI:
    case ARC_OP_EX:
        return XISE_KIND_LOAD;
    case ARC_OP_ST:
        return XISE_KIND_STORE;
    case ARC_OP_ENTER:
    case ARC_OP_LEAVE:
    case ARC_OP_RTIE:
        return XISE_KIND_FRAME;
    case ARC_OP_LR:
    case ARC_OP_AEX:
        return XISE_KIND_CSR;
    case ARC_OP_BR:
    case ARC_OP_DBNZ:
        return XISE_KIND_BRANCH;
    case ARC_OP_LP:
        return insn->condition == ARC_AL ? XISE_KIND_OTHER : XISE_KIND_BRANCH;
    case ARC_OP_B:
    case ARC_OP_J:
    case ARC_OP_BI:
    case ARC_OP_JLI:
    case ARC_OP_EI:
        if (insn->condition != ARC_AL) {
            return XISE_KIND_BRANCH;
        }
        return insn->is_delayed ? XISE_KIND_DELAYED_JUMP : XISE_KIND_JUMP;
    default:
        return XISE_KIND_OTHER;
    }
}

static bool reads_flags(const ArcInsn *insn)
{
    switch (insn->op) {
    case ARC_OP_ADC:
    case ARC_OP_SBC:
    case ARC_OP_RRC:
    case ARC_OP_RLC:
        return true;
    case ARC_OP_LR:
        return insn->c.kind == ARC_OPERAND_CONSTANT &&
               insn->c.value == ARC_AUX_STATUS32;
    default:
        return insn->condition != ARC_AL;
    }
}

/* A window is always ready, and counts its own cycles as it is accessed. */
static uint8_t timed(ArcOperand operand)
{
    return operand.kind == ARC_OPERAND_REGISTER ? ARC_TIMED(operand.value)
                                                : XISE_REG_NONE;
}

static uint8_t timed_if(bool is_used, unsigned reg)
{
    return is_used ? ARC_TIMED(reg) : XISE_REG_NONE;
}

/*
 * enter_s, leave_s and rtie.  Loaded registers are ready when the instruction
 * ends.  rtie counts its words as it runs.
 */
static void describe_frame(ArcDescription *d, const ArcInsn *insn)
{
    ArcFrame frame = insn->frame;
    uint8_t *source = d->insn.source;

    d->extras.frame_words = arc_frame_words(frame);
    d->extras.returns = frame.returns;
    if (insn->op == ARC_OP_RTIE) {
        source[0] = ARC_TIMED(ARC_SP);
        d->extras.returns = true;
    } else if (insn->op == ARC_OP_ENTER) {
        source[0] = ARC_TIMED(ARC_SP);
        source[1] = timed_if(frame.blink, ARC_BLINK);
        source[2] = timed_if(frame.fp, ARC_FP);
        d->extras.saved_sources = frame.saved;
    } else {
        source[0] = ARC_TIMED(frame.fp ? ARC_FP : ARC_SP);
        source[1] = timed_if(frame.returns && !frame.blink, ARC_BLINK);
    }
}

static XiseInsn describe_operation(const ArcInsn *insn)
{
    XiseOperation operation = insn->operation;

    /* Each field is an integer operand or a unit's register, never both. */
    operation.d |= timed(insn->a);
    operation.s |= timed(insn->b);
    operation.t |= timed(insn->c);
    return xise_operation_describe(operation);
}

ArcDescription arc_describe(const ArcInsn *insn)
{
    ArcDescription d = { .insn.bits = 0 };

    if (insn->refusal != ARC_LEGAL) {
        return d;
    }
    d.extras.has_limm = insn->has_limm;
    if (insn->op == ARC_OP_APEX || insn->op == ARC_OP_APEX_EXECUTE) {
        d.insn = describe_operation(insn);
        return d;
    }
    d.insn.kind = kind_of(insn);
    if (d.insn.kind == XISE_KIND_FRAME) {
        describe_frame(&d, insn);
        return d;
    }

    if (d.insn.kind == XISE_KIND_CSR ||
        (insn->op == ARC_OP_SR && xise_user_has_state())) {
        d.insn.wait = XISE_WAIT_CONTROLS;
    }
    d.insn.source[0] = timed(insn->b);
    d.insn.source[1] = timed(insn->c);
    if (insn->op == ARC_OP_ST) {
        d.insn.source[2] = timed(insn->a);
    } else {
        d.insn.dest = timed(insn->a);
    }
    d.insn.source[3] = reads_flags(insn) ? ARC_TIMED_FLAGS : XISE_REG_NONE;

    d.extras.sets_flags = insn->sets_flags || insn->op == ARC_OP_FLAG ||
                          insn->op == ARC_OP_KFLAG;
    d.extras.high_dest = timed_if(arc_writes_pair(insn) && d.insn.dest,
                                  insn->a.value + 1);
    d.extras.reads_accumulator = insn->op == ARC_OP_MAC ||
                                 insn->op == ARC_OP_MACD;
    d.extras.writes_accumulator = d.extras.reads_accumulator ||
                                  insn->op == ARC_OP_MPYD;
    return d;
}
