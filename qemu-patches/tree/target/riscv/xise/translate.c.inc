/*
 * Translation of the xise extensions, and the calls to the cycle model
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "xise.h"
#include "xise/translate.h"

#include "decode-mmul.c.inc"

static bool trans_mmul(DisasContext *ctx, arg_mmul *a)
{
    if (!ctx->cfg_ptr->ext_xise[XISE_EXT_MMUL]) {
        return false;
    }

    decode_save_opc(ctx);
    gen_helper_xise_mmul(cpu_env, get_address(ctx, a->rd, 0),
                         get_address(ctx, a->rs1, 0),
                         get_address(ctx, a->rs2, 0),
                         get_address(ctx, a->rs3, 0),
                         tcg_constant_i32(xise_mmul_words(a->length)));
    return true;
}

static TCGv get_integer_source(DisasContext *ctx, XiseField field, int reg)
{
    return get_gpr(ctx, field == XISE_FIELD_GPR ? reg : 0, EXT_NONE);
}

static void gen_operation(DisasContext *ctx, XiseOperation operation)
{
    const XiseOpInfo *info = &xise_op_info[operation.op];
    TCGv_i64 bits = tcg_constant_i64(operation.bits);

    if (xise_op_accesses_memory(operation.op)) {
        decode_save_opc(ctx);
        gen_helper_xise_access(cpu_env, bits,
                               get_address(ctx, operation.s, operation.imm));
    } else if (operation.op == XISE_OP_MALU) {
        decode_save_opc(ctx);
        gen_helper_xise_malu(cpu_env, bits);
    } else {
        int rd = info->d == XISE_FIELD_GPR ? operation.d : 0;
        TCGv dest = dest_gpr(ctx, rd);

        gen_helper_xise_compute(dest, cpu_env, bits,
                                get_integer_source(ctx, info->s, operation.s),
                                get_integer_source(ctx, info->t, operation.t));
        gen_set_gpr(ctx, rd, dest);
    }
}

static bool decode_xise(DisasContext *ctx, uint32_t opcode)
{
    XiseOperation operation;

    if (riscv_xise_decode(ctx->cfg_ptr, opcode, &operation)) {
        gen_operation(ctx, operation);
        return true;
    }
    return decode_mmul(ctx, opcode);
}

static bool is_upper_gpr(unsigned reg)
{
    return reg >= 16 && reg < RISCV_XISE_F0;
}

static bool names_upper_gpr(XiseInsn insn)
{
    for (int i = 0; i < XISE_MAX_SOURCES; i++) {
        if (is_upper_gpr(insn.source[i])) {
            return true;
        }
    }
    return is_upper_gpr(insn.dest);
}

static void gen_observe(DisasContext *ctx, XiseInsn insn)
{
#ifdef CONFIG_USER_ONLY
    if (xise_is_observed) {
        XiseSite *site = riscv_xise_site(ctx->cfg_ptr, ctx->base.pc_next,
                                         ctx->opcode, insn);

        gen_helper_xise_observe(cpu_env, tcg_constant_ptr(site));
        xise_call_tracker(site);
    }
#endif
}

#ifdef CONFIG_USER_ONLY
/* Integer arithmetic never faults.  If it is illegal, it ends the block. */
static bool is_quiet(uint32_t opcode, XiseInsn insn)
{
    return insn.kind == XISE_KIND_OTHER &&
           ((opcode & 3) != 3 || (opcode & 0x57) == 0x13);
}
#endif

static void gen_timing(DisasContext *ctx, XiseInsn insn)
{
    /* On the whole machine, the helper also looks for interrupts. */
#ifdef CONFIG_USER_ONLY
    if (ctx->base.num_insns == 1) {
        xise_begin_block(RISCV_CPU(ctx->cs)->env.xise.timing.core);
    }
    if (xise_gen_start(ctx->base.pc_next, insn, is_quiet(ctx->opcode, insn))) {
        return;
    }
#endif
    gen_helper_xise_start(cpu_env, tcg_constant_tl(ctx->base.pc_next),
                          tcg_constant_i64(insn.bits));
}

/*
 * Tell the cycle model of ctx->opcode, legal or not.  Return false if it
 * names a register that the E base lacks.
 */
static bool gen_xise_start(DisasContext *ctx)
{
    XiseInsn insn = riscv_xise_describe(ctx->cfg_ptr, get_xl(ctx), ctx->opcode);

    gen_observe(ctx, insn);
    if (ctx->cfg_ptr->xise_core) {
        gen_timing(ctx, insn);
    }
    return !(has_ext(ctx, RVE) && names_upper_gpr(insn));
}

static void gen_xise_take_branch(DisasContext *ctx)
{
    if (ctx->cfg_ptr->xise_core) {
        gen_helper_xise_take_branch(cpu_env);
    }
}
