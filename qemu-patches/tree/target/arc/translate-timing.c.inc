/*
 * Tell the observer and the cycle model of an ARC instruction, legal or not
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

/* Arithmetic on registers never faults, and adds no cycles as it runs. */
static bool is_quiet(const ArcInsn *insn)
{
    return insn->op >= ARC_OP_ADD && insn->op <= ARC_OP_FLS &&
           !arc_has_window(insn);
}

static void gen_further_sources(ArcExtras extras)
{
    if (extras.saved_sources) {
        xise_keep_counts();
        gen_helper_await_saved(cpu_env, tcg_constant_i32(extras.saved_sources));
    }
    if (extras.reads_accumulator && (xise_may_be_late(ARC_TIMED(ARC_ACCL)) ||
                                     xise_may_be_late(ARC_TIMED(ARC_ACCH)))) {
        xise_keep_counts();
        gen_helper_await_accumulator(cpu_env);
    }
}

static void gen_further_cycles(const uint32_t *parameter, ArcExtras extras)
{
    xise_gen_extend(extras.has_limm * parameter[XISE_LONG_IMMEDIATE] +
                    extras.frame_words * (1 + parameter[XISE_WAIT_STATES]) +
                    extras.returns);
}

static void gen_further_results(ArcExtras extras)
{
    xise_gen_write(extras.high_dest);
    if (extras.sets_flags) {
        xise_gen_write(ARC_TIMED_FLAGS);
    }
    if (extras.writes_accumulator) {
        xise_gen_write(ARC_TIMED(ARC_ACCL));
        xise_gen_write(ARC_TIMED(ARC_ACCH));
        xise_gen_write(ARC_TIMED_PRODUCT);
    }
}

static void gen_start(DisasContext *ctx)
{
    const ArcInsn *insn = &ctx->insn;
    ArcDescription d = arc_describe(insn);

    if (xise_is_observed) {
        XiseSite *site = arc_site(insn);

        gen_helper_observe(cpu_env, tcg_constant_ptr(site));
        xise_call_tracker(site);
    }
    gen_further_sources(d.extras);
    if (!xise_gen_start(insn->pc, d.insn, is_quiet(insn))) {
        gen_helper_start(cpu_env, tcg_constant_tl(insn->pc),
                         tcg_constant_i64(d.insn.bits));
    }
    gen_further_cycles(ctx->core->parameter, d.extras);
    gen_further_results(d.extras);
}
