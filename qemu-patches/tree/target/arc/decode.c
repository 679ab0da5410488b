/*
 * Decode an ARC instruction, and check that its operands are legal
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "insn.h"
#include "xise/unit.h"

/* In a process, trap_s with this number is a system call. */
#define TRAP_SYSCALL 0

/*
 * A process has no kernel mode and no handlers.  Firmware guards its atomic
 * operations with clri and seti, so those two work, with nothing to change.
 */
static void fit_into_process(ArcInsn *insn)
{
    switch (insn->op) {
    case ARC_OP_KFLAG:
    case ARC_OP_SLEEP:
    case ARC_OP_RTIE:
        *insn = (ArcInsn){ .pc = insn->pc, .refusal = ARC_PRIVILEGED };
        break;
    case ARC_OP_CLRI:
        insn->op = ARC_OP_MOV;
        insn->c = arc_constant(R_LEVEL_IS_SAVED_MASK);
        break;
    case ARC_OP_SETI:
        insn->op = ARC_OP_NOP;
        break;
    case ARC_OP_SWI:
        insn->op = ARC_OP_BREAKPOINT;
        break;
    case ARC_OP_TRAP:
        insn->op = insn->c.value == TRAP_SYSCALL ? ARC_OP_SYSCALL
                                                 : ARC_OP_BREAKPOINT;
        if (insn->c.value == ARC_BUILTIN_TRAP) {
            insn->refusal = ARC_TRAP;
        }
        break;
    default:
        break;
    }
}

static bool is_address(const ArcInsn *insn, const ArcOperand *operand)
{
    XiseField field = operand == &insn->a ? XISE_D :
                      operand == &insn->b ? XISE_S : XISE_T;

    switch (insn->op) {
    case ARC_OP_LD:
    case ARC_OP_ST:
    case ARC_OP_LDI:
        return operand != &insn->a;
    case ARC_OP_EX:
        return operand == &insn->c;
    case ARC_OP_APEX_EXECUTE:
        return !xise_op(insn->operation)->is_data[field];
    case ARC_OP_J:
    case ARC_OP_BI:
        return true;
    default:
        return false;
    }
}

/* Why @operand cannot be a window, if it cannot. */
static ArcRefusal refuse_window(const ArcInsn *insn, const ArcOperand *operand,
                                unsigned major_opcode)
{
    if (is_address(insn, operand)) {
        return ARC_WINDOW_AS_ADDRESS;
    }
    if (major_opcode != 4 && major_opcode != 5 && major_opcode != 7) {
        return ARC_WINDOW_IN_ENCODING;
    }
    if (operand == &insn->a && arc_writes_pair(insn)) {
        return ARC_WINDOW_IN_PAIR;
    }
    if (operand == &insn->a && insn->op == ARC_OP_APEX_EXECUTE &&
        xise_reads_integer(xise_op(insn->operation), XISE_D)) {
        return ARC_WINDOW_READ_IN_A;
    }
    return ARC_LEGAL;
}

/*
 * Turn r32 to r43 into windows.  Where no window is allowed, a core without xy
 * reports an absent register and not a misplaced window.
 */
static void find_window(const ArcCPU *cpu, ArcInsn *insn, ArcOperand *operand,
                        unsigned major_opcode)
{
    unsigned window = operand->value - ARC_FIRST_WINDOW;
    ArcRefusal refusal;

    if (operand->kind != ARC_OPERAND_REGISTER || window >= XISE_WINDOWS) {
        return;
    }
    refusal = refuse_window(insn, operand, major_opcode);
    if (refusal == ARC_LEGAL) {
        *operand = (ArcOperand){ ARC_OPERAND_WINDOW, window };
    } else if (xise_has(&cpu->xise, &xise_xy_unit)) {
        arc_mark_illegal(insn, refusal, window);
    }
}

static void check_operand(ArcInsn *insn, ArcOperand operand)
{
    if (operand.kind == ARC_OPERAND_LIMM) {
        insn->has_limm = true;
    } else if (operand.kind == ARC_OPERAND_REGISTER &&
               !arc_has_register(operand.value)) {
        arc_mark_illegal(insn, operand.value == ARC_PCL ? ARC_BAD_DESTINATION
                                                        : ARC_ABSENT_REGISTER,
                         operand.value);
    }
}

/* Only single-cycle instructions can write lp_count. */
static bool may_write_lp_count(ArcOp op)
{
    switch (op) {
    case ARC_OP_MPY ... ARC_OP_REM:
    case ARC_OP_LD:
    case ARC_OP_LDI:
    case ARC_OP_EX:
    case ARC_OP_LR:
    case ARC_OP_AEX:
    case ARC_OP_DBNZ:
        return false;
    default:
        return true;
    }
}

static void check_destination(ArcInsn *insn)
{
    unsigned reg = insn->a.value;

    if (insn->a.kind != ARC_OPERAND_REGISTER) {
        return;
    }
    if (reg == ARC_LP_COUNT && !may_write_lp_count(insn->op)) {
        arc_mark_illegal(insn, ARC_BAD_DESTINATION, reg);
    } else if (arc_writes_pair(insn) && reg % 2) {
        arc_mark_illegal(insn, ARC_BAD_PAIR, reg);
    }
}

static bool may_be_in_slot(ArcOp op)
{
    switch (op) {
    case ARC_OP_ENTER:
    case ARC_OP_LEAVE:
    case ARC_OP_RTIE:
    case ARC_OP_B ... ARC_OP_LP:
        return false;
    default:
        return true;
    }
}

static bool has_instruction(const ArcCPU *cpu, const ArcInsn *insn)
{
    switch (insn->op) {
    case ARC_OP_APEX:
    case ARC_OP_APEX_EXECUTE:
        return xise_can_run(&cpu->xise, xise_op(insn->operation));
    default:
        return true;
    }
}

static bool is_accumulator(ArcOperand operand)
{
    return operand.kind == ARC_OPERAND_REGISTER &&
           (operand.value == ARC_ACCL || operand.value == ARC_ACCH);
}

static bool needs_accumulator(const ArcInsn *insn)
{
    return (insn->op >= ARC_OP_MAC && insn->op <= ARC_OP_MACD) ||
           is_accumulator(insn->a) || is_accumulator(insn->b) ||
           is_accumulator(insn->c);
}

ArcInsn arc_decode(const ArcCPU *cpu, uint32_t pc, uint32_t opcode,
                   bool in_slot)
{
    bool is_short = arc_is_short(opcode >> 16);
    ArcInsn insn = { .pc = pc };
    ArcOperand *operands[] = { &insn.b, &insn.c, &insn.a };

    if (!(is_short ? arc_decode16(&insn, opcode >> 16)
                   : arc_decode32(&insn, opcode))) {
        insn = (ArcInsn){ .pc = pc };
        arc_mark_illegal(&insn,
                         opcode >> 27 == 7 ? ARC_RESERVED_APEX : ARC_RESERVED,
                         extract32(opcode, 16, 6));
    }
    if (!ARC_IS_MACHINE) {
        fit_into_process(&insn);
    }
    if (insn.condition > ARC_PNZ) {
        arc_mark_illegal(&insn, ARC_ABSENT_CONDITION, insn.condition);
    }
    for (size_t i = 0; i < ARRAY_SIZE(operands); i++) {
        find_window(cpu, &insn, operands[i], opcode >> 27);
        check_operand(&insn, *operands[i]);
    }
    check_destination(&insn);
    if (arc_updates_base(&insn) && insn.b.kind != ARC_OPERAND_REGISTER) {
        arc_mark_illegal(&insn, ARC_BAD_UPDATE, 0);
    }
    if (insn.is_delayed && insn.has_limm) {
        arc_mark_illegal(&insn, ARC_DELAYED_LIMM, 0);
    }
    if (in_slot && !may_be_in_slot(insn.op)) {
        arc_mark_illegal(&insn, ARC_JUMP_IN_SLOT, 0);
    }
    if (in_slot && insn.has_limm) {
        arc_mark_illegal(&insn, ARC_LIMM_IN_SLOT, 0);
    }
    /* Check these last, so that they are named only if another core helps. */
    if (!cpu->has_accumulator && needs_accumulator(&insn)) {
        arc_mark_illegal(&insn, ARC_ABSENT_ACCUMULATOR, 0);
    }
    if (!has_instruction(cpu, &insn)) {
        arc_mark_illegal(&insn, ARC_ABSENT_EXTENSION, 0);
    }
    for (size_t i = 0; i < ARRAY_SIZE(operands); i++) {
        if (arc_is_window(*operands[i]) &&
            !xise_has(&cpu->xise, &xise_xy_unit)) {
            arc_mark_illegal(&insn, ARC_ABSENT_WINDOW, operands[i]->value);
        }
    }
    insn.length = (is_short ? 2 : 4) + (insn.has_limm ? 4 : 0);
    return insn;
}
