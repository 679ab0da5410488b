/*
 * Decode ARC's 16-bit instructions, each into its 32-bit form
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "insn.h"

typedef ArcInsn DisasContext;

/* r0 to r3, and r12 to r15. */
static int short_register(ArcInsn *insn, int field)
{
    return field < 4 ? field : field + 8;
}

static int wide_register(ArcInsn *insn, int field)
{
    return field == 30 ? ARC_LIMM : field;
}

static int minus_1_to_6(ArcInsn *insn, int field)
{
    return field == 7 ? -1 : field;
}

#include "decode-insn16.c.inc"

typedef arg_ops Operands;
typedef arg_jump Jump;
typedef arg_branch Branch;
typedef arg_brcc CompareAndBranch;
typedef arg_frame Frame;
typedef arg_trap Trap;
typedef arg_nop NoFields;

/* a = OP c */
static void unary(ArcInsn *insn, Operands *a)
{
    insn->a = arc_destination(a->a);
    insn->c = a->number ? arc_constant(a->c) : arc_source(insn, a->c);
}

/* a = b OP c */
static void binary(ArcInsn *insn, Operands *a)
{
    unary(insn, a);
    insn->b = arc_source(insn, a->b);
}

/* b OP c, for the flags alone */
static void compare(ArcInsn *insn, Operands *a)
{
    binary(insn, a);
    insn->a.kind = ARC_OPERAND_NONE;
    insn->sets_flags = true;
}

/* The further arguments initialise members of the ArcInsn. */
#define SHORT(NAME, SHAPE, OP, ...)                                         \
    static bool trans_##NAME(ArcInsn *insn, Operands *a)                    \
    {                                                                       \
        *insn = (ArcInsn){ .pc = insn->pc, .op = ARC_OP_##OP, __VA_ARGS__ };\
        SHAPE(insn, a);                                                     \
        return true;                                                        \
    }

SHORT(add, binary, ADD)
SHORT(add1, binary, ADD, .scale = 1)
SHORT(add2, binary, ADD, .scale = 2)
SHORT(add3, binary, ADD, .scale = 3)
SHORT(sub, binary, SUB)
SHORT(sub_ne, binary, SUB, .condition = ARC_NE)
SHORT(neg, binary, RSUB)
SHORT(cmp, compare, SUB)
SHORT(abs, unary, ABS)

SHORT(mov, unary, MOV)
SHORT(mov_ne, unary, MOV, .condition = ARC_NE)
SHORT(not, unary, NOT)
SHORT(and, binary, AND)
SHORT(or, binary, OR)
SHORT(bic, binary, BIC)
SHORT(xor, binary, XOR)
SHORT(tst, compare, AND)
SHORT(btst, compare, BTST)
SHORT(bset, binary, BSET)
SHORT(bclr, binary, BCLR)
SHORT(bmsk, binary, BMSK)
SHORT(sexb, unary, SEXB)
SHORT(sexh, unary, SEXH)
SHORT(extb, unary, EXTB)
SHORT(exth, unary, EXTH)

SHORT(asl, binary, ASL)
SHORT(lsr, binary, LSR)
SHORT(asr, binary, ASR)
SHORT(asl1, unary, ASL1)
SHORT(lsr1, unary, LSR1)
SHORT(asr1, unary, ASR1)

SHORT(mpy, binary, MPY, .is_signed = true)
SHORT(mpyw, binary, MPYW, .is_signed = true)
SHORT(mpyuw, binary, MPYW)

SHORT(ld, binary, LD, .size = MO_32)
SHORT(ld_as, binary, LD, .size = MO_32, .addressing = ARC_SCALED, .scale = 2)
SHORT(ldb, binary, LD, .size = MO_8)
SHORT(ldh, binary, LD, .size = MO_16)
SHORT(ldh_x, binary, LD, .size = MO_16, .is_signed = true)
SHORT(pop, binary, LD, .size = MO_32, .addressing = ARC_UPDATE_AFTER)
SHORT(ldi, unary, LDI)
SHORT(st, binary, ST, .size = MO_32)
SHORT(stb, binary, ST, .size = MO_8)
SHORT(sth, binary, ST, .size = MO_16)
SHORT(push, binary, ST, .size = MO_32, .addressing = ARC_UPDATE_BEFORE)

SHORT(jli, unary, JLI, .links = true)
SHORT(ei, unary, EI)

static bool trans_jump(ArcInsn *insn, Jump *a)
{
    insn->op = ARC_OP_J;
    insn->c = arc_source(insn, a->c);
    insn->condition = a->cond;
    insn->is_delayed = a->delayed;
    insn->links = a->link;
    return true;
}

static bool trans_branch(ArcInsn *insn, Branch *a)
{
    insn->op = ARC_OP_B;
    insn->target = arc_pcl(insn->pc) + a->offset;
    insn->condition = a->cond;
    insn->links = a->link;
    return true;
}

static bool trans_brcc(ArcInsn *insn, CompareAndBranch *a)
{
    insn->op = ARC_OP_BR;
    insn->b = arc_source(insn, a->b);
    insn->c = arc_constant(0);
    insn->test = a->test ? ARC_TEST_NE : ARC_TEST_EQ;
    insn->target = arc_pcl(insn->pc) + a->offset;
    return true;
}

static bool frame(ArcInsn *insn, Frame *a, ArcOp op)
{
    insn->op = op;
    insn->frame = (ArcFrame){
        .blink = a->blink, .saved = a->saved, .fp = a->fp,
        .returns = a->returns,
    };
    return ARC_FIRST_SAVED + a->saved <= ARC_FP;
}

static bool trans_enter(ArcInsn *insn, Frame *a)
{
    return frame(insn, a, ARC_OP_ENTER);
}

static bool trans_leave(ArcInsn *insn, Frame *a)
{
    return frame(insn, a, ARC_OP_LEAVE);
}

static bool trans_nop(ArcInsn *insn, NoFields *a)
{
    insn->op = ARC_OP_NOP;
    return true;
}

static bool trans_unimp(ArcInsn *insn, NoFields *a)
{
    insn->refusal = ARC_TRAP;
    return true;
}

static bool trans_breakpoint(ArcInsn *insn, NoFields *a)
{
    insn->op = ARC_OP_BREAKPOINT;
    return true;
}

static bool trans_trap(ArcInsn *insn, Trap *a)
{
    insn->op = ARC_OP_TRAP;
    insn->c = arc_constant(a->number);
    return true;
}

static bool trans_swi(ArcInsn *insn, Trap *a)
{
    insn->op = ARC_OP_SWI;
    insn->c = arc_constant(a->number);
    return true;
}

bool arc_decode16(ArcInsn *insn, uint16_t opcode)
{
    return decode(insn, opcode);
}
