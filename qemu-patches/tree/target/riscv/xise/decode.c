/*
 * Decode the extensions but xmmul, for the translator and the cycle model
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise.h"
#include "xise/user.h"

typedef XiseOperation DisasContext;

#include "decode-operation.c.inc"

typedef arg_fields Fields;

#define DECODE(NAME)                                                \
    static bool trans_##NAME(DisasContext *ctx, Fields *a)          \
    {                                                               \
        *ctx = (XiseOperation){                                     \
            { XISE_OP_##NAME, a->d, a->s, a->t, a->imm }            \
        };                                                          \
        return true;                                                \
    }

DECODE(ENC64)
DECODE(DEC64)
DECODE(KEYSCH)
DECODE(MWORD)
DECODE(SHACC)
DECODE(RSACC)
DECODE(CRF_ADD)
DECODE(CRF_ADDC)
DECODE(CRF_SUB)
DECODE(CRF_SUBB)
DECODE(CRF_CMP)
DECODE(CRF_SHL)
DECODE(CRF_SHR)
DECODE(CRF_MUL)
DECODE(CRF_MFHI)
DECODE(CRF_MFLO)
DECODE(CRF_MV)
DECODE(CRF_SEL)
DECODE(CRF_LUT)
DECODE(CRF_ZEXT)
DECODE(CRF_MTHI)
DECODE(CRF_MTLO)
DECODE(CRF_LD)
DECODE(CRF_ST)
DECODE(CRF_INS)
DECODE(CRF_EXT)
DECODE(MALU)
DECODE(MALU_WR)
DECODE(MALU_RD)
DECODE(MALU_POLY)
DECODE(MALU_RDPOLY)
DECODE(MALU_MV)
DECODE(USER)

static bool is_reserved(XiseOperation operation)
{
    switch (operation.op) {
    case XISE_OP_MALU_WR:
    case XISE_OP_MALU_RD:
        return operation.imm >= XISE_MALU_WORDS;
    case XISE_OP_USER:
        return !xise_user_insns[operation.imm].compute;
    default:
        return false;
    }
}

bool riscv_xise_decode(const RISCVCPUConfig *cfg, uint32_t opcode,
                       XiseOperation *operation)
{
    return decode_operation(operation, opcode) &&
           cfg->ext_xise[xise_op_info[operation->op].extension] &&
           !is_reserved(*operation);
}
