/*
 * Describe RISC-V instructions to the cycle model
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise.h"

QEMU_BUILD_BUG_ON(RISCV_XISE_F0 + 32 > XISE_REG_CRF);

typedef struct DisasContext {
    const RISCVCPUConfig *cfg;
    RISCVMXL xl;
    XiseInsn insn;
} DisasContext;

static int ex_gpr3(DisasContext *ctx, int reg)
{
    return 8 + reg;
}

static int ex_fpr(DisasContext *ctx, int reg)
{
    return ctx->cfg->ext_zfinx ? reg : RISCV_XISE_F0 + reg;
}

static int ex_fpr3(DisasContext *ctx, int reg)
{
    return ex_fpr(ctx, 8 + reg);
}

#include "decode-describe32.c.inc"
#include "decode-describe16.c.inc"

typedef arg_regs Registers;

#define DESCRIBE(NAME, KIND, CONDITION)                         \
    static bool trans_##NAME(DisasContext *ctx, Registers *a)   \
    {                                                           \
        ctx->insn.kind = XISE_KIND_##KIND;                      \
        ctx->insn.dest = a->d;                                  \
        ctx->insn.source[0] = a->s1;                            \
        ctx->insn.source[1] = a->s2;                            \
        ctx->insn.source[2] = a->s3;                            \
        return CONDITION;                                       \
    }

DESCRIBE(other, OTHER, true)
DESCRIBE(load, LOAD, true)
DESCRIBE(store, STORE, true)
DESCRIBE(multiply, MULTIPLY, true)
DESCRIBE(divide, DIVIDE, true)
DESCRIBE(branch, BRANCH, true)
DESCRIBE(jump, JUMP, true)
DESCRIBE(csr, CSR, true)

/* On RV32 these encodings belong to the pattern that follows them. */
DESCRIBE(other64, OTHER, ctx->xl != MXL_RV32)
DESCRIBE(load64, LOAD, ctx->xl != MXL_RV32)
DESCRIBE(store64, STORE, ctx->xl != MXL_RV32)

/* rd is a fourth source. */
static bool trans_mmul(DisasContext *ctx, Registers *a)
{
    ctx->insn.kind = XISE_KIND_MMUL;
    ctx->insn.source[0] = a->s1;
    ctx->insn.source[1] = a->s2;
    ctx->insn.source[2] = a->s3;
    ctx->insn.source[3] = a->d;
    return true;
}

static bool counts_cycles(unsigned csr)
{
    return csr == CSR_CYCLE || csr == CSR_CYCLEH ||
           csr == CSR_MCYCLE || csr == CSR_MCYCLEH;
}

XiseInsn riscv_xise_describe(const RISCVCPUConfig *cfg, RISCVMXL xl,
                             uint32_t opcode)
{
    DisasContext ctx = { .cfg = cfg, .xl = xl, .insn.bits = 0 };
    XiseOperation operation;

    if (riscv_xise_decode(cfg, opcode, &operation)) {
        return xise_operation_describe(operation);
    }
    if ((opcode & 3) == 3) {
        describe32(&ctx, opcode);
    } else {
        describe16(&ctx, opcode);
    }
    if (ctx.insn.kind == XISE_KIND_CSR) {
        ctx.insn.hidden_sources = counts_cycles(opcode >> 20)
                                  ? XISE_HIDDEN_COUNTER : XISE_HIDDEN_CONTROLS;
    }
    return ctx.insn;
}
