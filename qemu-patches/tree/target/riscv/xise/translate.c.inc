/*
 * Translation of the xise extensions, and the calls to the cycle model
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "track.h"
#include "xise.h"
#include "xise/translate.h"
#include "xise/user/inline.h"

static void gen_unit_compute(DisasContext *ctx, const RiscvInsn *insn)
{
    TCGv dest = dest_gpr(ctx, insn->rd);

    gen_helper_xise_compute(dest, cpu_env,
                            tcg_constant_i64(insn->operation.bits),
                            get_gpr(ctx, insn->rs[XISE_S], EXT_NONE),
                            get_gpr(ctx, insn->rs[XISE_T], EXT_NONE));
    gen_set_gpr(ctx, insn->rd, dest);
}

static void gen_unit_execute(DisasContext *ctx, const RiscvInsn *insn)
{
    const XiseOp *op = xise_op(insn->operation);
    int offset = op->immediate == XISE_IMM_OFFSET ? insn->operation.imm : 0;
    TCGv dest = tcg_temp_new();
    TCGv source[XISE_INTEGER_FIELDS];

    for (XiseField field = 0; field < XISE_INTEGER_FIELDS; field++) {
        source[field] = xise_reads_integer(op, field) && !op->is_data[field]
            ? get_address(ctx, insn->rs[field], field == XISE_S ? offset : 0)
            : get_gpr(ctx, insn->rs[field], EXT_NONE);
    }
    if (!xise_gen_body(insn->operation, dest, source)) {
        decode_save_opc(ctx);
        gen_helper_xise_execute(dest, cpu_env,
                                tcg_constant_i64(insn->operation.bits),
                                source[XISE_D], source[XISE_S], source[XISE_T],
                                source[XISE_U]);
    }
    gen_set_gpr(ctx, insn->rd, dest);
    tcg_temp_free(dest);
}

/* One of QEMU's list of decoders.  gen_xise_start() has done the decoding. */
static bool decode_xise(DisasContext *ctx, uint32_t opcode)
{
    const RiscvInsn *insn = &ctx->xise;

    if (insn->op != RISCV_OP_UNIT ||
        !xise_can_run(&ctx->cfg_ptr->xise, xise_op(insn->operation))) {
        return false;
    }
    if (xise_op(insn->operation)->execute) {
        gen_unit_execute(ctx, insn);
    } else {
        gen_unit_compute(ctx, insn);
    }
    return true;
}

static bool is_upper_gpr(unsigned reg)
{
    return reg >= 16 && reg < RISCV_F0;
}

/* The registers of an unknown instruction are only guesses. */
static bool names_upper_gpr(const RiscvInsn *insn)
{
    bool has_one = is_upper_gpr(insn->rd);

    for (int i = 0; i < XISE_MAX_SOURCES; i++) {
        has_one |= is_upper_gpr(insn->rs[i]);
    }
    return has_one && insn->op != RISCV_OP_UNKNOWN;
}

static void gen_observe(DisasContext *ctx)
{
    if (xise_is_observed) {
        XiseSite *site = riscv_xise_site(ctx->base.pc_next, &ctx->xise);

        gen_helper_xise_observe(cpu_env, tcg_constant_ptr(site));
        xise_call_tracker(site);
    }
}

/*
 * Decode ctx->opcode, legal or not, and tell the observer and the cycle model
 * of it.  Return false if it names a register that the E base lacks.
 */
static bool gen_xise_start(DisasContext *ctx)
{
    ctx->xise = riscv_xise_decode(ctx->cfg_ptr, get_xl(ctx), ctx->opcode);
    gen_observe(ctx);
    if (ctx->cfg_ptr->xise.core) {
        xise_gen_start(ctx->base.pc_next, riscv_xise_describe(&ctx->xise));
    }
    return !(has_ext(ctx, RVE) && names_upper_gpr(&ctx->xise));
}
