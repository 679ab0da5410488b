/*
 * Decode the units' instructions, which are in ARC's APEX space
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "xise/unit.h"

enum { OPERAND_A, OPERAND_B, OPERAND_C };

static const XiseOp *find_op(int syntax, int sub_opcode)
{
    const XiseOp **op = xise_ops;

    while (*op && ((*op)->apex.syntax != syntax ||
                   (*op)->apex.sub_opcode != sub_opcode)) {
        op++;
    }
    return *op;
}

/*
 * Make the operand at @position the operation's @field.  An integer operand
 * stays in the ArcInsn, where the core reads or writes it as usual.  Any other
 * is removed, but a long immediate still counts for the length.
 */
static void take_field(ArcInsn *insn, int position, XiseField field)
{
    ArcOperand *operands[] = { &insn->a, &insn->b, &insn->c };
    ArcOperand given = *operands[position];
    const XiseRegisterSet *set = xise_op(insn->operation)->operand[field];

    if (set == XISE_INTEGER) {
        return;
    }
    insn->has_limm |= given.kind == ARC_OPERAND_LIMM;
    *operands[position] = (ArcOperand){ ARC_OPERAND_NONE };
    if (!set) {
        return;
    }
    if (given.kind != ARC_OPERAND_REGISTER || given.value >= set->count) {
        arc_mark_illegal(insn, ARC_BAD_UNIT_REGISTER, position);
    }
    insn->operation.field[field] = given.value;
}

/* The immediate is a u6 in c, and no other form of c can stand in for it. */
static void take_immediate(ArcInsn *insn, const General *g, const XiseOp *op)
{
    if (op->immediate == XISE_IMM_T && (g->form != FORM_U6 || g->c > 31)) {
        arc_mark_illegal(insn, ARC_BAD_CONSTANT, 0);
    }
    if (g->form != FORM_U6) {
        arc_mark_illegal(insn, ARC_BAD_U6, 0);
    }
    if (op->immediate == XISE_IMM_INDEX && g->c >= op->index_count) {
        arc_mark_illegal(insn, ARC_BAD_INDEX, g->c);
    }
    insn->operation.imm = g->c;
}

/* a is a source here, but the encoding gives it no long immediate. */
static void read_a(ArcInsn *insn, const XiseOp *op)
{
    if (insn->a.kind != ARC_OPERAND_REGISTER) {
        arc_mark_illegal(insn, ARC_BAD_SOURCE_IN_A, 0);
    } else if (!xise_writes_integer(op)) {
        insn->a = arc_source(insn, insn->a.value);
    }
}

/* a, b and c are D, S and T, except that a store has its T in a. */
static bool take_operation(ArcInsn *insn, const General *g, const XiseOp *op)
{
    bool is_store = op->immediate == XISE_IMM_OFFSET && op->operand[XISE_T];

    insn->op = op->execute ? ARC_OP_APEX_EXECUTE : ARC_OP_APEX;
    insn->operation.op = op->number;
    insn->encoded[OPERAND_A] = insn->a;
    insn->encoded[OPERAND_B] = insn->b;
    insn->encoded[OPERAND_C] = insn->c;
    if (g->form == FORM_CONDITIONAL) {
        arc_mark_illegal(insn, ARC_APEX_CONDITION, 0);
    }
    if (g->f) {
        arc_mark_illegal(insn, ARC_APEX_FLAGS, 0);
    }
    take_field(insn, OPERAND_A, is_store ? XISE_T : XISE_D);
    take_field(insn, OPERAND_B, XISE_S);
    take_field(insn, OPERAND_C, is_store ? XISE_D : XISE_T);
    if (op->immediate != XISE_IMM_NONE && op->immediate != XISE_IMM_V) {
        take_immediate(insn, g, op);
    }
    if (xise_reads_integer(op, XISE_D)) {
        read_a(insn, op);
    }
    return true;
}

static bool trans_apex_3op(ArcInsn *insn, Apex *x)
{
    const XiseOp *op = find_op(XISE_APEX_3OP, x->sub_opcode);
    General g = { .form = x->form, .f = x->f, .a = x->a, .b = x->b, .c = x->c };

    return op && binary(insn, &g, ARC_OP_APEX) && take_operation(insn, &g, op);
}

/* The field b is D, and the field c is S. */
static bool two_operands(ArcInsn *insn, Apex *x, const XiseOp *op)
{
    General g = { .form = x->form, .f = x->f, .b = x->b, .c = x->c };

    if (!op) {
        return false;
    }
    insn->a = arc_destination(x->b);
    insn->b = register_or_number(insn, x->c, x->form == FORM_U6);
    return take_operation(insn, &g, op);
}

static bool trans_apex_2op(ArcInsn *insn, Apex *x)
{
    return two_operands(insn, x, find_op(XISE_APEX_2OP, x->sub_opcode));
}

/* It has no operands, but c can still ask for a long immediate. */
static bool trans_apex_nop(ArcInsn *insn, Apex *x)
{
    return two_operands(insn, x, find_op(XISE_APEX_NOP, x->sub_opcode));
}
