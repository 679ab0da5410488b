/*
 * Translate ARC's multiplications and divisions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

static void gen_product(DisasContext *ctx, TCGv low, TCGv high, TCGv b, TCGv c)
{
    if (ctx->insn.is_signed) {
        tcg_gen_muls2_tl(low, high, b, c);
    } else {
        tcg_gen_mulu2_tl(low, high, b, c);
    }
}

static TCGv low_half(DisasContext *ctx, TCGv value)
{
    TCGv half = new_temp(ctx);

    if (ctx->insn.is_signed) {
        tcg_gen_ext16s_tl(half, value);
    } else {
        tcg_gen_ext16u_tl(half, value);
    }
    return half;
}

/* @value for a signed operation, and 0 for one that is never negative. */
static TCGv sign_of(DisasContext *ctx, TCGv value)
{
    return ctx->insn.is_signed ? value : tcg_constant_tl(0);
}

/* N is the whole product's sign, and V tells that mpy's result lost bits. */
static void gen_multiply(DisasContext *ctx, TCGv b, TCGv c)
{
    TCGv low = new_temp(ctx), high = new_temp(ctx);
    TCGv r = ctx->insn.op == ARC_OP_MPYM ? high : low;

    if (ctx->insn.op == ARC_OP_MPYW) {
        b = low_half(ctx, b);
        c = low_half(ctx, c);
    }
    gen_product(ctx, low, high, b, c);
    if (ctx->insn.sets_flags) {
        tcg_gen_mov_tl(cpu_zf, r);
        tcg_gen_mov_tl(cpu_nf, sign_of(ctx, high));
        if (ctx->insn.op == ARC_OP_MPY) {
            tcg_gen_sari_tl(cpu_vf, sign_of(ctx, low), 31);
            tcg_gen_setcond_tl(TCG_COND_NE, cpu_vf, cpu_vf, high);
            tcg_gen_neg_tl(cpu_vf, cpu_vf);
        } else {
            tcg_gen_movi_tl(cpu_vf, 0);
        }
    }
    write_operand(ctx, ctx->insn.a, r);
}

/* Set V if the 64-bit sum with these high words overflowed.  Never clear it. */
static void gen_sticky_overflow(DisasContext *ctx, TCGv sum, TCGv x, TCGv y)
{
    TCGv differ = new_temp(ctx), overflow = new_temp(ctx);

    tcg_gen_xor_tl(differ, x, y);
    if (ctx->insn.is_signed) {
        tcg_gen_xor_tl(overflow, sum, x);
        tcg_gen_andc_tl(overflow, overflow, differ);
    } else {
        tcg_gen_and_tl(overflow, x, y);
        tcg_gen_andc_tl(differ, differ, sum);
        tcg_gen_or_tl(overflow, overflow, differ);
    }
    tcg_gen_or_tl(cpu_vf, cpu_vf, overflow);
}

/* mac, mpyd and macd: all leave their result in the accumulator too. */
static void gen_accumulate(DisasContext *ctx, TCGv b, TCGv c)
{
    const ArcInsn *insn = &ctx->insn;
    TCGv low = new_temp(ctx), high = new_temp(ctx);
    TCGv accl = cpu_r[ARC_ACCL], acch = cpu_r[ARC_ACCH];

    if (insn->op == ARC_OP_MPYD) {
        gen_product(ctx, low, high, b, c);
        if (insn->sets_flags) {
            tcg_gen_movi_tl(cpu_vf, 0);
        }
    } else {
        TCGv product_high = new_temp(ctx);

        gen_product(ctx, low, product_high, b, c);
        tcg_gen_add2_tl(low, high, low, product_high, accl, acch);
        if (insn->sets_flags) {
            gen_sticky_overflow(ctx, high, product_high, acch);
        }
    }
    if (insn->sets_flags && insn->is_signed) {
        tcg_gen_mov_tl(cpu_nf, high);
    }

    tcg_gen_mov_tl(accl, low);
    tcg_gen_mov_tl(acch, high);
    write_operand(ctx, insn->a, low);
    if (arc_writes_pair(insn)) {
        write_operand(ctx, (ArcOperand){ insn->a.kind, insn->a.value + 1 },
                      high);
    }
}

/* A copy in a local temporary, which stays valid across TCG branches. */
static TCGv lasting(DisasContext *ctx, TCGv value)
{
    TCGv copy = free_later(ctx, tcg_temp_local_new());

    tcg_gen_mov_tl(copy, value);
    return copy;
}

/* After a division by zero or an overflow, only V changes, and is set. */
static void gen_divide(DisasContext *ctx, TCGv dividend, TCGv divisor)
{
    const ArcInsn *insn = &ctx->insn;
    TCGv b = lasting(ctx, dividend), c = lasting(ctx, divisor);
    TCGv r = new_temp(ctx);
    TCGLabel *skip = gen_new_label();

    gen_check_divisor(ctx, c);
    if (insn->sets_flags) {
        tcg_gen_movi_tl(cpu_vf, -1);
    }
    tcg_gen_brcondi_tl(TCG_COND_EQ, c, 0, skip);
    if (insn->is_signed) {
        tcg_gen_xori_tl(r, b, INT32_MIN);
        tcg_gen_orc_tl(r, r, c);
        tcg_gen_brcondi_tl(TCG_COND_EQ, r, 0, skip);
        (insn->op == ARC_OP_DIV ? tcg_gen_div_tl : tcg_gen_rem_tl)(r, b, c);
    } else {
        (insn->op == ARC_OP_DIV ? tcg_gen_divu_tl : tcg_gen_remu_tl)(r, b, c);
    }
    if (insn->sets_flags) {
        tcg_gen_mov_tl(cpu_zf, r);
        tcg_gen_mov_tl(cpu_nf, sign_of(ctx, r));
        tcg_gen_movi_tl(cpu_vf, 0);
    }
    write_operand(ctx, insn->a, r);
    gen_set_label(skip);
}
