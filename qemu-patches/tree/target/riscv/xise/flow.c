/*
 * Decode RISC-V instructions for the observer
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "flow.h"

typedef RiscvFlow DisasContext;

static int times_4(DisasContext *ctx, int field)
{
    return field * 4;
}

static int times_8(DisasContext *ctx, int field)
{
    return field * 8;
}

static int times_16(DisasContext *ctx, int field)
{
    return field * 16;
}

#include "decode-flow32.c.inc"
#include "decode-flow16.c.inc"

typedef arg_flow Fields;

static bool take(RiscvFlow *flow, RiscvFlowOp op, const Fields *a)
{
    flow->op = op;
    flow->imm = a->imm;
    flow->is_narrow = a->narrow;
    flow->size = a->size;
    return true;
}

#define FLOW(NAME)                                              \
    static bool trans_##NAME(DisasContext *ctx, Fields *a)      \
    {                                                           \
        return take(ctx, FLOW_##NAME, a);                       \
    }

/* On RV32 these encodings are other instructions. */
#define FLOW64(NAME)                                            \
    static bool trans_##NAME##64(DisasContext *ctx, Fields *a)  \
    {                                                           \
        return TARGET_LONG_BITS == 64 && trans_##NAME(ctx, a);  \
    }

FLOW(UNKNOWN)
FLOW(NONE)
FLOW(CONSTANT)
FLOW(ADD)
FLOW(SUB)
FLOW(AND)
FLOW(OR)
FLOW(XOR)
FLOW(SLL)
FLOW(SRL)
FLOW(SRA)
FLOW(SLT)
FLOW(SLTU)
FLOW(MUL)
FLOW(MULH)
FLOW(DIV)
FLOW(ANDN)
FLOW(ORN)
FLOW(BSET)
FLOW(BCLR)
FLOW(BINV)
FLOW(BEXT)
FLOW(ROL)
FLOW(ROR)
FLOW(SEXTB)
FLOW(SEXTH)
FLOW(ZEXTH)
FLOW(REV8)
FLOW(SHADD)
FLOW(SHADDUW)
FLOW(MIX)
FLOW(LOAD)
FLOW(LOADU)
FLOW(STORE)
FLOW(SC)
FLOW(SWAP)
FLOW(AMO)
FLOW(BEQ)
FLOW(BLT)
FLOW(BLTU)
FLOW(JUMP)
FLOW(CSR)
FLOW(ECALL)
FLOW(MMUL)
FLOW64(ADD)
FLOW64(LOAD)
FLOW64(STORE)

/* The calling convention has two: t0 is that of __riscv_save_N. */
static bool is_link_register(unsigned reg)
{
    return reg == xRA || reg == xT0;
}

static XiseTransfer transfer_of(const RiscvFlow *flow)
{
    if (flow->op != FLOW_JUMP) {
        return XISE_TRANSFER_NONE;
    }
    if (flow->registers.dest) {
        return XISE_TRANSFER_CALL;
    }
    return is_link_register(flow->registers.source[0]) ? XISE_TRANSFER_RETURN
                                                       : XISE_TRANSFER_NONE;
}

XiseSite *riscv_xise_site(const RISCVCPUConfig *cfg, uint64_t pc,
                          uint32_t opcode, XiseInsn insn)
{
    bool is_short = (opcode & 3) != 3;
    XiseSite *site = xise_site(pc, is_short ? 2 : 4);
    RiscvFlow flow = { .opcode = opcode, .registers = insn };

    if (site->decoded) {
        return site;
    }
    if (riscv_xise_decode(cfg, opcode, &flow.operation)) {
        flow.op = FLOW_OPERATION;
    } else if (is_short) {
        flow16(&flow, opcode);
    } else {
        flow32(&flow, opcode);
    }
    site->transfer = transfer_of(&flow);
    site->decoded = g_memdup2(&flow, sizeof(flow));
    site->track = riscv_xise_tracker(&flow);
    return site;
}
