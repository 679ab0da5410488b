/*
 * Translate ARC's loads and stores
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

static MemOp alignment(const DisasContext *ctx)
{
    return ARC_IS_MACHINE && !(ctx->mode & R_STATUS32_AD_MASK) ? MO_ALIGN : 0;
}

/*
 * No register changes before the access has succeeded.  A load without a
 * destination is a prefetch, and accesses nothing.
 */
static void gen_access(DisasContext *ctx, TCGv base, TCGv offset)
{
    const ArcInsn *insn = &ctx->insn;
    MemOp memop = insn->size | MO_TE | (insn->is_signed ? MO_SIGN : 0) |
                  alignment(ctx);
    bool is_on_stack = insn->b.kind == ARC_OPERAND_REGISTER &&
                       insn->b.value == ARC_SP;
    unsigned stack_bytes = is_on_stack ? memop_size(insn->size) : 0;
    TCGv sum = new_temp(ctx), loaded = new_temp(ctx);
    TCGv address = insn->addressing == ARC_UPDATE_AFTER ? base : sum;

    tcg_gen_add_tl(sum, base, shifted_left(ctx, offset, insn->scale));
    if (insn->op == ARC_OP_ST) {
        gen_check_stack(ctx, address, stack_bytes, MMU_DATA_STORE);
        tcg_gen_qemu_st_tl(read_operand(ctx, insn->a), address, MMU_USER_IDX,
                           memop);
    } else if (insn->a.kind != ARC_OPERAND_NONE) {
        gen_check_stack(ctx, address, stack_bytes, MMU_DATA_LOAD);
        tcg_gen_qemu_ld_tl(loaded, address, MMU_USER_IDX, memop);
    }
    if (arc_updates_base(insn)) {
        write_operand(ctx, insn->b, sum);
    }
    if (insn->op == ARC_OP_LD) {
        write_operand(ctx, insn->a, loaded);
    }
}

static void gen_load_indexed(DisasContext *ctx, TCGv index)
{
    TCGv loaded = new_temp(ctx);

    tcg_gen_qemu_ld_tl(loaded, table_entry(ctx, ENV_OFFSET(ldi_base), index),
                       MMU_USER_IDX, MO_TEUL);
    write_operand(ctx, ctx->insn.a, loaded);
}

static void gen_exchange(DisasContext *ctx, TCGv value, TCGv address)
{
    TCGv loaded = new_temp(ctx);

    tcg_gen_atomic_xchg_tl(loaded, address, value, MMU_USER_IDX,
                           MO_TEUL | MO_ALIGN);
    write_operand(ctx, ctx->insn.a, loaded);
}

static void gen_enter(DisasContext *ctx)
{
    ArcFrame frame = ctx->insn.frame;
    unsigned words = arc_frame_words(frame);
    TCGv address = new_temp(ctx), sp = cpu_r[ARC_SP];

    tcg_gen_subi_tl(address, sp, 4 * words);
    gen_check_frame(address, words, MMU_DATA_STORE);
    for (unsigned i = 0; i < words; i++) {
        tcg_gen_subi_tl(address, sp, 4 * (words - i));
        tcg_gen_qemu_st_tl(cpu_r[arc_frame_register(frame, i)], address,
                           MMU_USER_IDX, MO_TEUL);
    }
    tcg_gen_subi_tl(address, sp, 4 * words);
    write_operand(ctx, arc_destination(ARC_SP), address);
    if (frame.fp) {
        tcg_gen_mov_tl(cpu_r[ARC_FP], sp);
    }
}

/* fp and sp change last, so that leave_s can be restarted after a fault. */
static void gen_leave(DisasContext *ctx)
{
    ArcFrame frame = ctx->insn.frame;
    TCGv address = new_temp(ctx);

    tcg_gen_mov_tl(address, cpu_r[frame.fp ? ARC_FP : ARC_SP]);
    gen_check_frame(address, arc_frame_words(frame), MMU_DATA_LOAD);
    for (unsigned i = 0; i < arc_frame_words(frame); i++) {
        tcg_gen_qemu_ld_tl(cpu_r[arc_frame_register(frame, i)], address,
                           MMU_USER_IDX, MO_TEUL);
        tcg_gen_addi_tl(address, address, 4);
    }
    write_operand(ctx, arc_destination(ARC_SP), address);
    if (frame.returns) {
        tcg_gen_andi_tl(address, cpu_r[ARC_BLINK], ~1);
        gen_jump(ctx, address, true);
    }
}
