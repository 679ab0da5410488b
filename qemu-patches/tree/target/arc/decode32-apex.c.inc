/*
 * Decode the extensions' instructions, which are in ARC's APEX space
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "xise/user.h"

enum { OPERAND_A, OPERAND_B, OPERAND_C };

static void check_suffixes(ArcInsn *insn, General *g)
{
    if (g->form == FORM_CONDITIONAL) {
        arc_mark_illegal(insn, ARC_APEX_CONDITION, 0);
    }
    if (g->f) {
        arc_mark_illegal(insn, ARC_APEX_FLAGS, 0);
    }
}

/* The core does not access @operand, but a long immediate is still there. */
static void drop(ArcInsn *insn, ArcOperand *operand)
{
    insn->has_limm |= operand->kind == ARC_OPERAND_LIMM;
    *operand = (ArcOperand){ ARC_OPERAND_NONE };
}

/*
 * An integer operand stays with the core.  Any other is taken from it, and
 * the result is its number in the CRF.
 */
static uint8_t take_field(ArcInsn *insn, int position, XiseField field)
{
    ArcOperand *operands[] = { &insn->a, &insn->b, &insn->c };
    ArcOperand given = *operands[position];

    if (field != XISE_FIELD_GPR) {
        drop(insn, operands[position]);
    }
    if (field != XISE_FIELD_CRF) {
        return 0;
    }
    if (given.kind != ARC_OPERAND_REGISTER || given.value >= XISE_CRF_REGS) {
        arc_mark_illegal(insn, ARC_BAD_CRF_REGISTER, position);
    }
    return given.value;
}

/* a, b and c are d, s and t, except that crf_st has its t in a. */
static bool take_operation(ArcInsn *insn, General *g, XiseOp op)
{
    const XiseOpInfo *info = &xise_op_info[op];
    XiseOperation *operation = &insn->operation;

    check_suffixes(insn, g);
    insn->op = xise_op_accesses_memory(op) ? ARC_OP_APEX_ACCESS : ARC_OP_APEX;
    operation->op = op;
    if (op == XISE_OP_CRF_ST) {
        operation->t = take_field(insn, OPERAND_A, info->t);
        operation->s = take_field(insn, OPERAND_B, info->s);
        drop(insn, &insn->c);
    } else {
        operation->d = take_field(insn, OPERAND_A, info->d);
        operation->s = take_field(insn, OPERAND_B, info->s);
        operation->t = take_field(insn, OPERAND_C, info->t);
    }
    return true;
}

static bool three_operands(ArcInsn *insn, General *g, XiseOp op)
{
    return binary(insn, g, ARC_OP_APEX) && take_operation(insn, g, op);
}

/* The third is a u6, and no other form of c stands in for it. */
static bool with_offset(ArcInsn *insn, General *g, XiseOp op)
{
    three_operands(insn, g, op);
    if (g->form != FORM_U6) {
        arc_mark_illegal(insn, ARC_BAD_U6, 0);
    }
    insn->operation.imm = g->c;
    return true;
}

static bool with_lane(ArcInsn *insn, General *g, XiseOp op)
{
    with_offset(insn, g, op);
    if (g->c >= XISE_CRF_LANES) {
        arc_mark_illegal(insn, ARC_BAD_LANE, g->c);
    }
    return true;
}

/* The field b is d, and the field c is s. */
static bool two_operands(ArcInsn *insn, General *g, XiseOp op)
{
    insn->a = arc_destination(g->b);
    insn->b = register_or_number(insn, g->c, g->form == FORM_U6);
    return take_operation(insn, g, op);
}

#define APEX(NAME, SHAPE, OP)                               \
    static bool trans_##NAME(ArcInsn *insn, General *g)     \
    {                                                       \
        return SHAPE(insn, g, XISE_OP_##OP);                \
    }

APEX(enc64, three_operands, ENC64)
APEX(dec64, three_operands, DEC64)
APEX(keysch, two_operands, KEYSCH)

APEX(mword, two_operands, MWORD)
APEX(shacc, two_operands, SHACC)
APEX(rsacc, two_operands, RSACC)

APEX(crf_add, three_operands, CRF_ADD)
APEX(crf_addc, three_operands, CRF_ADDC)
APEX(crf_sub, three_operands, CRF_SUB)
APEX(crf_subb, three_operands, CRF_SUBB)
APEX(crf_cmp, three_operands, CRF_CMP)
APEX(crf_shl, three_operands, CRF_SHL)
APEX(crf_shr, three_operands, CRF_SHR)
APEX(crf_mul, three_operands, CRF_MUL)
APEX(crf_mfhi, three_operands, CRF_MFHI)
APEX(crf_mflo, three_operands, CRF_MFLO)
APEX(crf_mv, three_operands, CRF_MV)
APEX(crf_sel, three_operands, CRF_SEL)
APEX(crf_lut, three_operands, CRF_LUT)
APEX(crf_zext, three_operands, CRF_ZEXT)
APEX(crf_mthi, three_operands, CRF_MTHI)
APEX(crf_mtlo, three_operands, CRF_MTLO)
APEX(crf_ld, with_offset, CRF_LD)
APEX(crf_st, with_offset, CRF_ST)
APEX(crf_ins, with_lane, CRF_INS)
APEX(crf_ext, with_lane, CRF_EXT)

static bool trans_user(ArcInsn *insn, Numbered *u)
{
    General g = { .form = u->form, .f = u->f, .a = u->a, .b = u->b, .c = u->c };

    if (!xise_user_insns[u->number].compute) {
        return false;
    }
    insn->operation.imm = u->number;
    return three_operands(insn, &g, XISE_OP_USER);
}

/* a is a source too, but the encoding gives it no long immediate. */
static bool trans_mmul(ArcInsn *insn, General *g)
{
    binary(insn, g, ARC_OP_MMUL);
    check_suffixes(insn, g);
    if (insn->a.kind == ARC_OPERAND_REGISTER) {
        insn->a = arc_source(insn, insn->a.value);
    } else {
        arc_mark_illegal(insn, ARC_BAD_MMUL_RESULT, 0);
    }
    return true;
}
