/*
 * Translate what only the whole machine has: privileged instructions, and the
 * checks that status32 turns on
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifdef CONFIG_USER_ONLY

static void refuse_privileged(DisasContext *ctx) {}
static void gen_check_stack(DisasContext *ctx, TCGv address, unsigned bytes,
                            MMUAccessType type) {}
static void gen_check_frame(TCGv address, unsigned words, MMUAccessType type) {}
static void gen_check_divisor(DisasContext *ctx, TCGv divisor) {}
static void gen_enable_loop(void) {}

static void gen_control(DisasContext *ctx, TCGv c)
{
    gen_helper_flag(cpu_env, c);
}

#else

static bool is_ilink(ArcOperand operand)
{
    return operand.kind == ARC_OPERAND_REGISTER && operand.value == ARC_ILINK;
}

static bool is_privileged(const DisasContext *ctx)
{
    switch (ctx->insn.op) {
    case ARC_OP_SLEEP:
        return !(ctx->mode & R_STATUS32_US_MASK);
    case ARC_OP_KFLAG:
    case ARC_OP_CLRI:
    case ARC_OP_SETI:
    case ARC_OP_RTIE:
    case ARC_OP_BREAKPOINT:
        return true;
    default:
        return false;
    }
}

static void refuse_privileged(DisasContext *ctx)
{
    ArcInsn *insn = &ctx->insn;

    if (!(ctx->mode & R_STATUS32_U_MASK)) {
        return;
    }
    if (is_privileged(ctx)) {
        arc_mark_illegal(insn, ARC_PRIVILEGED, 0);
    }
    if (is_ilink(insn->a) || is_ilink(insn->b) || is_ilink(insn->c) ||
        (arc_writes_pair(insn) && insn->a.value == ARC_ILINK - 1)) {
        arc_mark_illegal(insn, ARC_PRIVILEGED_ILINK, 0);
    }
}

static void gen_check_stack(DisasContext *ctx, TCGv address, unsigned bytes,
                            MMUAccessType type)
{
    if (ctx->mode & R_STATUS32_SC_MASK && bytes) {
        gen_helper_check_stack(cpu_env, address, tcg_constant_i32(bytes),
                               tcg_constant_i32(type));
    }
}

/* A handler may see the registers, so enter_s and leave_s fault at once. */
static void gen_check_frame(TCGv address, unsigned words, MMUAccessType type)
{
    if (words) {
        gen_helper_check_frame(cpu_env, address, tcg_constant_i32(words),
                               tcg_constant_i32(type));
    }
}

static void gen_check_divisor(DisasContext *ctx, TCGv divisor)
{
    if (ctx->mode & R_STATUS32_DZ_MASK) {
        gen_helper_check_divisor(cpu_env, divisor);
    }
}

static void gen_enable_loop(void)
{
    TCGv mode = tcg_temp_new();

    tcg_gen_ld_tl(mode, cpu_env, ENV_OFFSET(machine.mode));
    tcg_gen_andi_tl(mode, mode, ~R_STATUS32_L_MASK);
    tcg_gen_st_tl(mode, cpu_env, ENV_OFFSET(machine.mode));
    tcg_temp_free(mode);
}

static void gen_control(DisasContext *ctx, TCGv c)
{
    const ArcInsn *insn = &ctx->insn;
    TCGv level = new_temp(ctx);

    switch (insn->op) {
    case ARC_OP_FLAG:
    case ARC_OP_KFLAG:
        gen_helper_write_status(cpu_env, c,
                                tcg_constant_i32(insn->op == ARC_OP_KFLAG));
        end_unchained(ctx);
        break;
    case ARC_OP_CLRI:
        gen_helper_clri(level, cpu_env);
        write_operand(ctx, insn->a, level);
        break;
    case ARC_OP_SETI:
        gen_helper_seti(cpu_env, c);
        break;
    case ARC_OP_SLEEP:
        gen_helper_sleep(cpu_env, c);
        end_unchained(ctx);
        break;
    case ARC_OP_RTIE:
        gen_helper_rtie(cpu_env);
        tcg_gen_lookup_and_goto_ptr();
        ctx->base.is_jmp = DISAS_NORETURN;
        break;
    case ARC_OP_SWI:
    case ARC_OP_TRAP:
        gen_helper_trap(cpu_env,
                        tcg_constant_i32((insn->op == ARC_OP_SWI ? ARC_ECR_SWI
                                                                 : ARC_ECR_TRAP)
                                         | insn->c.value));
        ctx->base.is_jmp = DISAS_NORETURN;
        break;
    case ARC_OP_BREAKPOINT:
        gen_helper_brk(cpu_env);
        ctx->base.is_jmp = DISAS_NORETURN;
        break;
    default:
        g_assert_not_reached();
    }
}

#endif
