/*
 * Translate the accesses through the windows of XY memory
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

static TCGv gen_read_window(DisasContext *ctx, unsigned window)
{
    TCGv address = new_temp(ctx), value = new_temp(ctx);

    if (ctx->window_reads++) {
        gen_helper_step_second_read(address, cpu_env, tcg_constant_i32(window));
    } else {
        gen_helper_step_first_read(address, cpu_env, tcg_constant_i32(window));
    }
    tcg_gen_qemu_ld_tl(value, address, MMU_USER_IDX, MO_TEUL);
    return value;
}

static void gen_write_window(DisasContext *ctx, unsigned window, TCGv value)
{
    TCGv address = new_temp(ctx);

    gen_helper_step_write(address, cpu_env, tcg_constant_i32(window),
                          tcg_constant_i32(ctx->window_reads));
    tcg_gen_qemu_st_tl(value, address, MMU_USER_IDX, MO_TEUL);
}

static bool changes_more_than_destination(const ArcInsn *insn)
{
    switch (insn->op) {
    case ARC_OP_MAC:
    case ARC_OP_EX:
    case ARC_OP_AEX:
    case ARC_OP_CLRI:
    case ARC_OP_APEX:
    case ARC_OP_APEX_EXECUTE:
        return true;
    default:
        return insn->sets_flags || arc_updates_base(insn);
    }
}

/*
 * A fault can undo the pointer updates, but no other effect.  So if there are
 * others, probe a window destination after reading the sources and before them.
 */
static void gen_check_destination(DisasContext *ctx)
{
    const ArcInsn *insn = &ctx->insn;

    if (arc_is_window(insn->a) && changes_more_than_destination(insn)) {
        gen_helper_check_write(cpu_env, tcg_constant_i32(insn->a.value),
                               tcg_constant_i32(ctx->window_reads));
    }
}

/* The instruction can no longer fault, so commit its pointer updates. */
static void gen_commit_windows(DisasContext *ctx)
{
    if (ctx->window_reads || arc_is_window(ctx->insn.a)) {
        tcg_gen_st_i32(tcg_constant_i32(0), cpu_env,
                       ENV_OFFSET(xise.xy.pending_count));
    }
}
