/*
 * The extensions' instructions but mmul, apart from any encoding
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "cpu.h"
#include "xise/operation.h"
#include "xise/user.h"

#define OP(NAME, EXTENSION, KIND, D, S, T)                      \
    [XISE_OP_##NAME] = {                                        \
        XISE_EXT_##EXTENSION, XISE_KIND_##KIND,                 \
        XISE_FIELD_##D, XISE_FIELD_##S, XISE_FIELD_##T          \
    }

const XiseOpInfo xise_op_info[XISE_OP_COUNT] = {
    OP(ENC64,    PRESENT, PRESENT,      UNUSED, GPR,    GPR),
    OP(DEC64,    PRESENT, PRESENT,      UNUSED, GPR,    GPR),
    OP(KEYSCH,   PRESENT, PRESENT,      GPR,    GPR,    UNUSED),
    OP(MWORD,    MWORD,   MWORD,        UNUSED, GPR,    UNUSED),
    OP(SHACC,    MWORD,   ACC,          GPR,    UNUSED, UNUSED),
    OP(RSACC,    MWORD,   ACC,          UNUSED, UNUSED, UNUSED),
    OP(CRF_ADD,  CRF,     CRF,          CRF,    CRF,    CRF),
    OP(CRF_ADDC, CRF,     CRF,          CRF,    CRF,    CRF),
    OP(CRF_SUB,  CRF,     CRF,          CRF,    CRF,    CRF),
    OP(CRF_SUBB, CRF,     CRF,          CRF,    CRF,    CRF),
    OP(CRF_CMP,  CRF,     CRF,          CRF,    CRF,    CRF),
    OP(CRF_SHL,  CRF,     CRF,          CRF,    CRF,    CRF),
    OP(CRF_SHR,  CRF,     CRF,          CRF,    CRF,    CRF),
    OP(CRF_MUL,  CRF,     CRF_MULTIPLY, UNUSED, CRF,    CRF),
    OP(CRF_MFHI, CRF,     CRF,          CRF,    UNUSED, UNUSED),
    OP(CRF_MFLO, CRF,     CRF,          CRF,    UNUSED, UNUSED),
    OP(CRF_MV,   CRF,     CRF,          CRF,    CRF,    UNUSED),
    OP(CRF_SEL,  CRF,     CRF,          CRF,    CRF,    CRF),
    OP(CRF_LUT,  CRF,     CRF,          GPR,    GPR,    UNUSED),
    OP(CRF_ZEXT, CRF,     CRF,          CRF,    GPR,    UNUSED),
    OP(CRF_MTHI, CRF,     CRF,          UNUSED, CRF,    UNUSED),
    OP(CRF_MTLO, CRF,     CRF,          UNUSED, CRF,    UNUSED),
    OP(CRF_LD,   CRF,     CRF_LOAD,     CRF,    GPR,    UNUSED),
    OP(CRF_ST,   CRF,     CRF_STORE,    UNUSED, GPR,    CRF),
    OP(CRF_INS,  CRF,     CRF,          CRF,    GPR,    UNUSED),
    OP(CRF_EXT,  CRF,     CRF,          GPR,    CRF,    UNUSED),
    OP(MALU,     MALU,    MALU,         MALU,   MALU,   MALU),
    OP(MALU_WR,  MALU,    MALU_MOVE,    MALU,   GPR,    UNUSED),
    OP(MALU_RD,  MALU,    MALU_MOVE,    GPR,    MALU,   UNUSED),
    OP(MALU_POLY, MALU,   MALU_MOVE,    UNUSED, MALU,   UNUSED),
    OP(MALU_RDPOLY, MALU, MALU_MOVE,    MALU,   UNUSED, UNUSED),
    OP(MALU_MV,  MALU,    MALU_MOVE,    MALU,   MALU,   UNUSED),
    OP(USER,     USER,    USER,         GPR,    GPR,    GPR),
};

static uint8_t model_register(XiseField field, uint8_t number)
{
    switch (field) {
    case XISE_FIELD_GPR:
        return number;
    case XISE_FIELD_CRF:
        return XISE_REG_CRF + number;
    default:
        return XISE_REG_NONE;
    }
}

XiseInsn xise_operation_describe(XiseOperation operation)
{
    const XiseOpInfo *info = &xise_op_info[operation.op];
    XiseInsn insn = {
        .source = {
            model_register(info->s, operation.s),
            model_register(info->t, operation.t),
        },
        .dest = model_register(info->d, operation.d),
        .kind = info->kind,
    };

    switch (operation.op) {
    case XISE_OP_ENC64:
        insn.source[2] = insn.dest = XISE_REG_BLOCK;
        break;
    case XISE_OP_DEC64:
        insn.source[2] = insn.dest = XISE_REG_INVERSE_BLOCK;
        break;
    case XISE_OP_KEYSCH:
        insn.source[2] = insn.hidden_dest = XISE_REG_KEY;
        break;
    case XISE_OP_MWORD:
        insn.source[2] = insn.dest = XISE_REG_ACC;
        break;
    case XISE_OP_SHACC:
        insn.source[2] = XISE_REG_ACC;
        break;
    case XISE_OP_CRF_ADDC:
    case XISE_OP_CRF_SUBB:
        insn.source[2] = insn.hidden_dest = XISE_REG_CARRY;
        break;
    case XISE_OP_CRF_ADD:
    case XISE_OP_CRF_SUB:
        insn.hidden_dest = XISE_REG_CARRY;
        break;
    case XISE_OP_CRF_SEL:
        insn.source[2] = XISE_REG_CARRY;
        break;
    case XISE_OP_CRF_MUL:
    case XISE_OP_CRF_MTHI:
    case XISE_OP_CRF_MTLO:
        insn.dest = XISE_REG_HI_LO;
        break;
    case XISE_OP_CRF_MFHI:
    case XISE_OP_CRF_MFLO:
        insn.source[2] = XISE_REG_HI_LO;
        break;
    case XISE_OP_CRF_INS:
        insn.source[2] = insn.dest;
        break;
    case XISE_OP_CRF_LUT:
        insn.hidden_sources = XISE_HIDDEN_TABLE;
        break;
    case XISE_OP_MALU:
        insn.hidden_sources = XISE_HIDDEN_MALU_ROOM;
        break;
    case XISE_OP_MALU_WR ... XISE_OP_MALU_MV:
        insn.hidden_sources = XISE_HIDDEN_MALU_IDLE;
        break;
    case XISE_OP_USER:
        insn.kind += operation.imm;
        break;
    }
    return insn;
}

static uint32_t compute_crf(XiseCrf *crf, XiseOperation operation, uint32_t s)
{
    XiseWide *cd = &crf->reg[operation.d];
    const XiseWide *cs = &crf->reg[operation.s], *ct = &crf->reg[operation.t];

    switch (operation.op) {
    case XISE_OP_CRF_ADD:
        *cd = xise_crf_add(crf, *cs, *ct, false);
        break;
    case XISE_OP_CRF_ADDC:
        *cd = xise_crf_add(crf, *cs, *ct, crf->carry);
        break;
    case XISE_OP_CRF_SUB:
        *cd = xise_crf_subtract(crf, *cs, *ct, false);
        break;
    case XISE_OP_CRF_SUBB:
        *cd = xise_crf_subtract(crf, *cs, *ct, crf->carry);
        break;
    case XISE_OP_CRF_CMP:
        *cd = (XiseWide){ { xise_crf_greater(*cs, *ct) } };
        break;
    case XISE_OP_CRF_SHL:
        *cd = xise_crf_shift_left(*cs, *ct);
        break;
    case XISE_OP_CRF_SHR:
        *cd = xise_crf_shift_right(*cs, *ct);
        break;
    case XISE_OP_CRF_MUL:
        xise_crf_multiply(crf, *cs, *ct);
        break;
    case XISE_OP_CRF_MFHI:
        *cd = crf->hi;
        break;
    case XISE_OP_CRF_MFLO:
        *cd = crf->lo;
        break;
    case XISE_OP_CRF_MV:
        *cd = *cs;
        break;
    case XISE_OP_CRF_SEL:
        *cd = crf->carry ? *cs : *ct;
        break;
    case XISE_OP_CRF_LUT:
        return xise_crf_look_up(crf, s);
    case XISE_OP_CRF_ZEXT:
        *cd = (XiseWide){ { s } };
        break;
    case XISE_OP_CRF_MTHI:
        crf->hi = *cs;
        break;
    case XISE_OP_CRF_MTLO:
        crf->lo = *cs;
        break;
    case XISE_OP_CRF_INS:
        cd->lane[operation.imm] = s;
        break;
    case XISE_OP_CRF_EXT:
        return cs->lane[operation.imm];
    default:
        g_assert_not_reached();
    }
    return 0;
}

uint32_t xise_operation_move(XiseMalu *unit, XiseOperation operation,
                             uint32_t s)
{
    switch (operation.op) {
    case XISE_OP_MALU_WR:
        xise_malu_set_word(unit, operation.d, operation.imm, s);
        break;
    case XISE_OP_MALU_RD:
        return unit->reg[operation.s].word[operation.imm];
    case XISE_OP_MALU_POLY:
        unit->poly = unit->reg[operation.s];
        break;
    case XISE_OP_MALU_RDPOLY:
        xise_malu_set(unit, operation.d, unit->poly);
        break;
    case XISE_OP_MALU_MV:
        xise_malu_set(unit, operation.d, unit->reg[operation.s]);
        break;
    default:
        g_assert_not_reached();
    }
    return 0;
}

bool xise_operation_malu(CPUArchState *env, XiseOperation operation)
{
    XiseState *xise = &env->xise;
    XiseTiming *t = &xise->timing;
    XiseMaluProduct product = xise_operation_product(operation);
    int degree = xise_polynomial_degree(xise->malu.poly);

    if (!xise_malu_takes_degree(degree)) {
        xise->refusal = (XiseRefusal){ "malu-length", degree + 1 };
        return false;
    }
    if (xise_malu_slices_for(degree) > t->malu.slices) {
        xise->refusal = (XiseRefusal){ "malu-slices", degree };
        return false;
    }
    xise_malu_multiply(&xise->malu, product);
    if (t->core) {
        xise_malu_queue_join(&t->malu, product,
                             t->start + t->core->cost[XISE_KIND_MALU].latency,
                             degree, t->core->parameter[XISE_MALU_DIGIT]);
    }
    return true;
}

static uint32_t compute_user(XiseTiming *timing, const XiseUserInsn *insn,
                             uint32_t s, uint32_t t)
{
    if (insn->extra_cycles && timing->core) {
        xise_timing_delay_results(timing, insn->extra_cycles(s, t));
    }
    return insn->compute(s, t);
}

uint32_t xise_operation_compute(CPUArchState *env, XiseOperation operation,
                                uint32_t s, uint32_t t)
{
    XiseState *xise = &env->xise;

    switch (operation.op) {
    case XISE_OP_ENC64:
        xise_present_encrypt(&xise->present, s, t);
        return 0;
    case XISE_OP_DEC64:
        xise_present_decrypt(&xise->present, s, t);
        return 0;
    case XISE_OP_KEYSCH:
        return xise_present_schedule(&xise->present, s);
    case XISE_OP_MWORD:
        xise_mword_accumulate(&xise->mword, s);
        return 0;
    case XISE_OP_SHACC:
        return xise_mword_shift(&xise->mword);
    case XISE_OP_RSACC:
        xise_mword_clear(&xise->mword);
        return 0;
    case XISE_OP_MALU_WR ... XISE_OP_MALU_MV:
        return xise_operation_move(&xise->malu, operation, s);
    case XISE_OP_USER:
        return compute_user(&xise->timing, &xise_user_insns[operation.imm],
                            s, t);
    default:
        return compute_crf(&xise->crf, operation, s);
    }
}

void xise_operation_access(CPUArchState *env, XiseOperation operation,
                           uint64_t address, uintptr_t ra)
{
    XiseState *xise = &env->xise;
    unsigned dest = XISE_REG_NONE;

    if (operation.op == XISE_OP_CRF_LD) {
        xise->crf.reg[operation.d] = xise_crf_load(env, address, ra);
        dest = XISE_REG_CRF + operation.d;
    } else {
        xise_crf_store(env, address, xise->crf.reg[operation.t], ra);
    }
    if (address % sizeof(XiseWide) && xise->timing.core) {
        const uint32_t *parameter = xise->timing.core->parameter;

        /* It is a second access. */
        xise_timing_delay(&xise->timing, dest, parameter[XISE_CRF_UNALIGNED] +
                                               parameter[XISE_WAIT_STATES]);
    }
}
