/*
 * Tell the observer and the cycle model of an ARC instruction, legal or not
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

/* If so, helper_await_accumulator() is sure not to wait for @reg. */
static bool is_ready_or_forwarded(unsigned reg)
{
    return !xise_may_be_late(ARC_TIMED(reg)) ||
           xise_share_writer(ARC_TIMED(reg), ARC_TIMED_PRODUCT);
}

static void gen_further_sources(ArcExtras extras)
{
    bool awaits_saved = false;

    for (int i = 0; i < extras.saved_sources; i++) {
        awaits_saved |= xise_may_be_late(ARC_TIMED(ARC_FIRST_SAVED + i));
    }
    if (awaits_saved) {
        xise_prepare_to_wait();
        gen_helper_await_saved(cpu_env, tcg_constant_i32(extras.saved_sources));
    }
    if (extras.reads_accumulator && !(is_ready_or_forwarded(ARC_ACCL) &&
                                      is_ready_or_forwarded(ARC_ACCH))) {
        xise_prepare_to_wait();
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
    if (ctx->core) {
        gen_further_sources(d.extras);
        xise_gen_start(insn->pc, d.insn);
        gen_further_cycles(ctx->core->parameter, d.extras);
        gen_further_results(d.extras);
    }
}
