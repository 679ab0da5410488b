/*
 * Decode ARC's 32-bit instructions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "insn.h"

typedef ArcInsn DisasContext;

#include "decode-insn32.c.inc"

typedef arg_general General;
typedef arg_branch Branch;
typedef arg_brcc CompareAndBranch;
typedef arg_dbnz CountAndBranch;
typedef arg_load Load;
typedef arg_store Store;
typedef arg_apex Apex;
typedef arg_sync NoFields;

enum {
    FORM_REGISTER,      /* a, b, c */
    FORM_U6,            /* a, b, the field c */
    FORM_S12,           /* b, b, the fields a and c */
    FORM_CONDITIONAL,   /* b, b, c or the field c; a holds the condition */
};

/* In the conditional form, this bit of a makes c a number. */
#define CONDITIONAL_U6 32

static ArcOperand register_or_number(ArcInsn *insn, int field, bool is_number)
{
    return is_number ? arc_constant(field) : arc_source(insn, field);
}

/* What all general instructions have: c, the condition and the flags. */
static bool take_c(ArcInsn *insn, General *g, ArcOp op)
{
    insn->op = op;
    insn->sets_flags = g->f;
    switch (g->form) {
    case FORM_S12:
        insn->c = arc_constant(sextract32(g->a << 6 | g->c, 0, 12));
        break;
    case FORM_CONDITIONAL:
        insn->c = register_or_number(insn, g->c, g->a & CONDITIONAL_U6);
        insn->condition = g->a & ~CONDITIONAL_U6;
        break;
    default:
        insn->c = register_or_number(insn, g->c, g->form == FORM_U6);
    }
    return true;
}

/* b = OP c */
static bool unary(ArcInsn *insn, General *g, ArcOp op)
{
    insn->a = arc_destination(g->b);
    return take_c(insn, g, op);
}

/* b OP c, without a result */
static bool compare(ArcInsn *insn, General *g, ArcOp op)
{
    insn->b = arc_source(insn, g->b);
    return take_c(insn, g, op);
}

/* a = b OP c */
static bool binary(ArcInsn *insn, General *g, ArcOp op)
{
    insn->a = arc_destination(g->form >= FORM_S12 ? g->b : g->a);
    return compare(insn, g, op);
}

/* b = b OP c */
static bool exchange(ArcInsn *insn, General *g, ArcOp op)
{
    insn->a = arc_destination(g->b);
    return compare(insn, g, op);
}

/* The further arguments initialise members of the ArcInsn. */
#define GENERAL(NAME, SHAPE, OP, ...)                       \
    static bool trans_##NAME(ArcInsn *insn, General *g)     \
    {                                                       \
        *insn = (ArcInsn){ .pc = insn->pc, __VA_ARGS__ };   \
        return SHAPE(insn, g, ARC_OP_##OP);                 \
    }

GENERAL(add, binary, ADD)
GENERAL(add1, binary, ADD, .scale = 1)
GENERAL(add2, binary, ADD, .scale = 2)
GENERAL(add3, binary, ADD, .scale = 3)
GENERAL(sub, binary, SUB)
GENERAL(sub1, binary, SUB, .scale = 1)
GENERAL(sub2, binary, SUB, .scale = 2)
GENERAL(sub3, binary, SUB, .scale = 3)
GENERAL(adc, binary, ADC)
GENERAL(sbc, binary, SBC)
GENERAL(rsub, binary, RSUB)
GENERAL(max, binary, MAX)
GENERAL(min, binary, MIN)
GENERAL(cmp, compare, SUB)
GENERAL(rcmp, compare, RSUB)
GENERAL(seteq, binary, SET, .test = ARC_TEST_EQ)
GENERAL(setne, binary, SET, .test = ARC_TEST_NE)
GENERAL(setlt, binary, SET, .test = ARC_TEST_LT)
GENERAL(setge, binary, SET, .test = ARC_TEST_GE)
GENERAL(setlo, binary, SET, .test = ARC_TEST_LO)
GENERAL(seths, binary, SET, .test = ARC_TEST_HS)
GENERAL(setle, binary, SET, .test = ARC_TEST_LE)
GENERAL(setgt, binary, SET, .test = ARC_TEST_GT)
GENERAL(abs, unary, ABS)

GENERAL(mov, unary, MOV)
GENERAL(not, unary, NOT)
GENERAL(and, binary, AND)
GENERAL(or, binary, OR)
GENERAL(bic, binary, BIC)
GENERAL(xor, binary, XOR)
GENERAL(tst, compare, AND)
GENERAL(btst, compare, BTST)
GENERAL(bset, binary, BSET)
GENERAL(bclr, binary, BCLR)
GENERAL(bxor, binary, BXOR)
GENERAL(bmsk, binary, BMSK)
GENERAL(bmskn, binary, BMSKN)
GENERAL(xbfu, binary, XBFU)
GENERAL(sexb, unary, SEXB)
GENERAL(sexh, unary, SEXH)
GENERAL(extb, unary, EXTB)
GENERAL(exth, unary, EXTH)
GENERAL(swap, unary, SWAP)
GENERAL(swape, unary, SWAPE)
GENERAL(lsl8, unary, LSL8)
GENERAL(lsl16, unary, LSL16)
GENERAL(lsr8, unary, LSR8)
GENERAL(lsr16, unary, LSR16)
GENERAL(asr8, unary, ASR8)
GENERAL(asr16, unary, ASR16)
GENERAL(rol8, unary, ROL8)
GENERAL(ror8, unary, ROR8)

GENERAL(asl, binary, ASL)
GENERAL(lsr, binary, LSR)
GENERAL(asr, binary, ASR)
GENERAL(ror, binary, ROR)
GENERAL(asl1, unary, ASL1)
GENERAL(lsr1, unary, LSR1)
GENERAL(asr1, unary, ASR1)
GENERAL(ror1, unary, ROR1)
GENERAL(rol1, unary, ROL1)
GENERAL(rrc, unary, RRC)
GENERAL(rlc, unary, RLC)

GENERAL(norm, unary, NORM)
GENERAL(normh, unary, NORMH)
GENERAL(ffs, unary, FFS)
GENERAL(fls, unary, FLS)

GENERAL(mpy, binary, MPY, .is_signed = true)
GENERAL(mpyu, binary, MPY)
GENERAL(mpym, binary, MPYM, .is_signed = true)
GENERAL(mpymu, binary, MPYM)
GENERAL(mpyw, binary, MPYW, .is_signed = true)
GENERAL(mpyuw, binary, MPYW)
GENERAL(mac, binary, MAC, .is_signed = true)
GENERAL(macu, binary, MAC)
GENERAL(mpyd, binary, MPYD, .is_signed = true)
GENERAL(mpydu, binary, MPYD)
GENERAL(macd, binary, MACD, .is_signed = true)
GENERAL(macdu, binary, MACD)
GENERAL(div, binary, DIV, .is_signed = true)
GENERAL(divu, binary, DIV)
GENERAL(rem, binary, REM, .is_signed = true)
GENERAL(remu, binary, REM)

GENERAL(aex, exchange, AEX)
GENERAL(flag, take_c, FLAG)

GENERAL(j, take_c, J)
GENERAL(j_d, take_c, J, .is_delayed = true)
GENERAL(jl, take_c, J, .links = true)
GENERAL(jl_d, take_c, J, .links = true, .is_delayed = true)
GENERAL(bi, take_c, BI, .scale = 2)
GENERAL(bih, take_c, BI, .scale = 1)

static bool trans_lr(ArcInsn *insn, General *g)
{
    return g->form != FORM_CONDITIONAL && unary(insn, g, ARC_OP_LR);
}

static bool trans_sr(ArcInsn *insn, General *g)
{
    return g->form != FORM_CONDITIONAL && compare(insn, g, ARC_OP_SR);
}

static bool trans_ldi(ArcInsn *insn, General *g)
{
    return (g->form != FORM_CONDITIONAL || g->a & CONDITIONAL_U6) &&
           unary(insn, g, ARC_OP_LDI);
}

static bool trans_ex(ArcInsn *insn, General *g)
{
    /* In ex, the bit .f means .di, which bypasses the cache. */
    g->f = false;
    return g->b != ARC_LIMM && exchange(insn, g, ARC_OP_EX);
}

static bool trans_lp(ArcInsn *insn, General *g)
{
    take_c(insn, g, ARC_OP_LP);
    insn->target = arc_pcl(insn->pc) + 2 * insn->c.value;
    return g->form == FORM_CONDITIONAL ? g->a & CONDITIONAL_U6
                                       : g->form != FORM_REGISTER;
}

static bool relative(ArcInsn *insn, ArcOp op, int offset, bool is_delayed)
{
    insn->op = op;
    insn->target = arc_pcl(insn->pc) + offset;
    insn->is_delayed = is_delayed;
    return true;
}

static bool trans_branch(ArcInsn *insn, Branch *a)
{
    insn->condition = a->cond;
    insn->links = a->link;
    return relative(insn, ARC_OP_B, a->offset, a->delayed);
}

static bool trans_brcc(ArcInsn *insn, CompareAndBranch *a)
{
    static const ArcTest tests[8] = {
        ARC_TEST_EQ, ARC_TEST_NE, ARC_TEST_LT, ARC_TEST_GE,
        ARC_TEST_LO, ARC_TEST_HS, ARC_TEST_BIT0, ARC_TEST_BIT1,
    };

    insn->b = arc_source(insn, a->b);
    insn->c = register_or_number(insn, a->c, a->immediate);
    insn->test = tests[a->test];
    return relative(insn, ARC_OP_BR, a->offset, a->delayed);
}

static bool trans_dbnz(ArcInsn *insn, CountAndBranch *a)
{
    insn->a = arc_destination(a->b);
    insn->b = arc_source(insn, a->b);
    return a->b != ARC_LIMM &&
           relative(insn, ARC_OP_DBNZ, a->offset, a->delayed);
}

static bool access_memory(ArcInsn *insn, ArcOp op, int base, int size,
                          ArcAddressing addressing)
{
    static const MemOp sizes[4] = { MO_32, MO_8, MO_16, MO_64 };

    insn->op = op;
    insn->b = arc_source(insn, base);
    insn->size = sizes[size];
    insn->addressing = addressing;
    insn->scale = addressing == ARC_SCALED ? insn->size : 0;
    return insn->size != MO_64;
}

static bool trans_load(ArcInsn *insn, Load *a)
{
    insn->a = arc_destination(a->a);
    insn->c = register_or_number(insn, a->c, a->immediate);
    insn->is_signed = a->extend;
    /* A word has no sign to extend, but prealloc is encoded so. */
    return access_memory(insn, ARC_OP_LD, a->b, a->size, a->addressing) &&
           !(a->extend && insn->size == MO_32 && a->a != ARC_LIMM);
}

static bool trans_store(ArcInsn *insn, Store *a)
{
    insn->a = a->immediate ? arc_constant(sextract32(a->c, 0, 6))
                           : arc_source(insn, a->c);
    insn->c = arc_constant(a->offset);
    return access_memory(insn, ARC_OP_ST, a->b, a->size, a->addressing);
}

static bool trans_sync(ArcInsn *insn, NoFields *a)
{
    insn->op = ARC_OP_NOP;
    return true;
}

static bool trans_breakpoint(ArcInsn *insn, NoFields *a)
{
    insn->op = ARC_OP_BREAKPOINT;
    return true;
}

static bool trans_kflag(ArcInsn *insn, General *g)
{
    /* The bit .f only tells it from flag. */
    g->f = false;
    return take_c(insn, g, ARC_OP_KFLAG);
}

static bool trans_seti(ArcInsn *insn, arg_seti *a)
{
    insn->op = ARC_OP_SETI;
    insn->c = register_or_number(insn, a->c, a->number);
    return true;
}

static bool trans_clri(ArcInsn *insn, arg_clri *a)
{
    insn->op = ARC_OP_CLRI;
    insn->a = arc_destination(a->number ? ARC_LIMM : a->c);
    return true;
}

static bool trans_sleep(ArcInsn *insn, arg_sleep *a)
{
    insn->op = ARC_OP_SLEEP;
    insn->c = register_or_number(insn, a->c, a->number);
    return true;
}

static bool trans_rtie(ArcInsn *insn, NoFields *a)
{
    insn->op = ARC_OP_RTIE;
    return true;
}

static bool trans_swi(ArcInsn *insn, NoFields *a)
{
    insn->op = ARC_OP_SWI;
    return true;
}

#include "decode32-apex.c.inc"

bool arc_decode32(ArcInsn *insn, uint32_t opcode)
{
    return decode(insn, opcode);
}
