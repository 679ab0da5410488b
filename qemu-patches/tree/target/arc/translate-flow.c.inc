/*
 * Translate ARC's branches, delay slots and zero-overhead loops
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

static void gen_goto_address(TCGv address)
{
    tcg_gen_mov_tl(cpu_pc, address);
    tcg_gen_lookup_and_goto_ptr();
}

static void gen_goto(DisasContext *ctx, uint32_t address)
{
    if (ctx->may_chain && ctx->chained_exits <= TB_EXIT_IDXMAX &&
        translator_use_goto_tb(&ctx->base, address)) {
        tcg_gen_goto_tb(ctx->chained_exits);
        tcg_gen_movi_tl(cpu_pc, address);
        tcg_gen_exit_tb(ctx->base.tb, ctx->chained_exits++);
    } else {
        gen_goto_address(tcg_constant_tl(address));
    }
}

/* Go to @label if the branch is not taken. */
static void gen_skip_branch(DisasContext *ctx, TCGLabel *label)
{
    const ArcInsn *insn = &ctx->insn;
    TCGv b, c, t;

    if (insn->condition != ARC_AL) {
        gen_skip_unless(ctx, insn->condition, label);
        return;
    }
    b = read_operand(ctx, insn->b);
    c = read_operand(ctx, insn->c);
    t = new_temp(ctx);
    if (insn->op == ARC_OP_DBNZ) {
        tcg_gen_subi_tl(t, b, 1);
        write_operand(ctx, insn->a, t);
        gen_commit_windows(ctx);
        tcg_gen_brcondi_tl(TCG_COND_EQ, t, 0, label);
    } else if (insn->test >= ARC_TEST_BIT0) {
        tcg_gen_and_tl(t, b, bits_at(ctx, 1, c));
        tcg_gen_brcondi_tl(tcg_invert_cond(comparison(insn->test)), t, 0,
                           label);
    } else {
        tcg_gen_brcond_tl(tcg_invert_cond(comparison(insn->test)), b, c, label);
    }
}

/* Where a jump goes, or NULL if that is the instruction's constant target. */
static TCGv computed_target(DisasContext *ctx)
{
    const ArcInsn *insn = &ctx->insn;
    TCGv target;

    switch (insn->op) {
    case ARC_OP_J:
        target = new_temp(ctx);
        tcg_gen_andi_tl(target, read_operand(ctx, insn->c), ~1);
        return target;
    case ARC_OP_BI:
        target = shifted_left(ctx, read_operand(ctx, insn->c), insn->scale);
        tcg_gen_addi_tl(target, target, ctx->base.pc_next);
        return target;
    case ARC_OP_JLI:
        return table_entry(ctx, ENV_OFFSET(jli_base),
                           read_operand(ctx, insn->c));
    default:
        return NULL;
    }
}

static void gen_delayed_jump(DisasContext *ctx, TCGv target, bool is_certain)
{
    const ArcInsn *insn = &ctx->insn;

    tcg_gen_mov_tl(cpu_bta, target ?: tcg_constant_tl(insn->target));
    tcg_gen_movi_tl(cpu_slot, insn->links ? ARC_SLOT_CALL : ARC_SLOT_JUMP);
    ctx->delay = (Delay){
        .is_pending = true,
        .is_certain = is_certain,
        .links = insn->links,
        .has_target = !target,
        .target = insn->target,
    };
}

static void gen_jump(DisasContext *ctx, TCGv target, bool is_certain)
{
    if (!is_certain) {
        xise_gen_take_branch();
    }
    if (ctx->insn.links) {
        tcg_gen_movi_tl(cpu_r[ARC_BLINK], ctx->base.pc_next);
    }
    if (target) {
        gen_goto_address(target);
    } else {
        gen_goto(ctx, ctx->insn.target);
    }
    ctx->base.is_jmp = is_certain ? DISAS_NORETURN : DISAS_TOO_MANY;
}

static void gen_branch(DisasContext *ctx)
{
    const ArcInsn *insn = &ctx->insn;
    bool is_certain = insn->condition == ARC_AL && insn->op != ARC_OP_BR &&
                      insn->op != ARC_OP_DBNZ;
    TCGLabel *not_taken = NULL;

    if (!is_certain) {
        if (insn->is_delayed) {
            tcg_gen_movi_tl(cpu_slot, ARC_SLOT_NOT_TAKEN);
        }
        not_taken = gen_new_label();
        gen_skip_branch(ctx, not_taken);
    }
    if (insn->is_delayed) {
        gen_delayed_jump(ctx, computed_target(ctx), is_certain);
    } else {
        gen_jump(ctx, computed_target(ctx), is_certain);
    }
    if (!is_certain) {
        gen_set_label(not_taken);
    }
}

/* ei_s runs its instruction as the delay slot of a jump back. */
static void gen_execute_indexed(DisasContext *ctx)
{
    tcg_gen_movi_tl(cpu_bta, ctx->base.pc_next);
    tcg_gen_movi_tl(cpu_slot,
                    ARC_IS_MACHINE ? ARC_SLOT_INDEXED : ARC_SLOT_JUMP);
    gen_goto_address(table_entry(ctx, ENV_OFFSET(ei_base),
                                 read_operand(ctx, ctx->insn.c)));
    ctx->base.is_jmp = DISAS_NORETURN;
}

/* A call returns past its slot, whose length is known only now. */
static void gen_slot_start(DisasContext *ctx)
{
    if (ctx->delay.links) {
        tcg_gen_movcond_tl(TCG_COND_EQ, cpu_r[ARC_BLINK], cpu_slot,
                           tcg_constant_tl(ARC_SLOT_CALL),
                           tcg_constant_tl(ctx->base.pc_next),
                           cpu_r[ARC_BLINK]);
    }
}

static void gen_slot_end(DisasContext *ctx)
{
    TCGLabel *not_taken = NULL;
    TCGv slot = new_temp(ctx);

    tcg_gen_mov_tl(slot, cpu_slot);
    tcg_gen_movi_tl(cpu_slot, ARC_SLOT_NONE);
    if (!ctx->delay.is_certain) {
        not_taken = gen_new_label();
        tcg_gen_brcondi_tl(TCG_COND_EQ, slot, ARC_SLOT_NOT_TAKEN, not_taken);
    }
    if (ctx->delay.has_target) {
        gen_goto(ctx, ctx->delay.target);
    } else {
        gen_goto_address(cpu_bta);
    }
    if (not_taken) {
        gen_set_label(not_taken);
    }
    ctx->base.is_jmp = not_taken ? DISAS_TOO_MANY : DISAS_NORETURN;
    ctx->delay.is_pending = false;
}

/* lp changes the loop but may still chain, as it always sets the same loop. */
static void gen_loop_start(DisasContext *ctx)
{
    const ArcInsn *insn = &ctx->insn;
    TCGLabel *skip = NULL;

    if (insn->condition != ARC_AL) {
        skip = gen_new_label();
        gen_skip_unless(ctx, insn->condition, skip);
    }
    tcg_gen_st_tl(tcg_constant_tl(ctx->base.pc_next), cpu_env,
                  ENV_OFFSET(lp_start));
    tcg_gen_st_tl(tcg_constant_tl(insn->target), cpu_env, ENV_OFFSET(lp_end));
    gen_enable_loop();
    gen_goto(ctx, ctx->base.pc_next);
    if (skip) {
        gen_set_label(skip);
        xise_gen_take_branch();
        gen_goto(ctx, insn->target);
    }
    ctx->base.is_jmp = DISAS_NORETURN;
}

/*
 * Execution falls through to lp_end, so start the next iteration or leave the
 * loop.  arc_step_over() does the same in C.
 */
static void gen_loop_end(DisasContext *ctx)
{
    unsigned size = 2 * FIELD_EX32(ctx->base.tb->flags, TB_FLAGS, LOOP_SIZE);
    TCGv count = cpu_r[ARC_LP_COUNT];
    TCGLabel *done = gen_new_label();

    tcg_gen_brcondi_tl(TCG_COND_LEU, count, 1, done);
    tcg_gen_subi_tl(count, count, 1);
    if (size) {
        gen_goto(ctx, ctx->base.pc_next - size);
    } else {
        TCGv start = new_temp(ctx);

        tcg_gen_ld_tl(start, cpu_env, ENV_OFFSET(lp_start));
        gen_goto_address(start);
    }
    gen_set_label(done);
    tcg_gen_movi_tl(count, 0);
    ctx->base.is_jmp = DISAS_TOO_MANY;
}
