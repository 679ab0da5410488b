/*
 * Translate ARC code: blocks, operands and conditions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "describe.h"
#include "track.h"
#include "tcg/tcg-op.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"
#include "exec/helper-gen.h"
#include "exec/log.h"
#include "exec/translator.h"
#include "xise/translate.h"
#include "xise/user/inline.h"

#define MAX_TEMPS 24

/* What is known of the jump whose delay slot comes next. */
typedef struct Delay {
    bool is_pending;
    bool is_certain;        /* otherwise cpu_slot tells whether it is taken */
    bool links;
    bool has_target;        /* otherwise that is in cpu_bta */
    uint32_t target;
} Delay;

typedef struct DisasContext {
    DisasContextBase base;
    const XiseCore *core;   /* NULL if cycles are not counted */
    uint32_t mode;          /* the ARC_TB_MODE_BITS of status32 */
    ArcInsn insn;
    Delay delay;
    unsigned window_reads;  /* of this instruction, so far */

    /* How many of the two chained exits are used, and whether more may be. */
    unsigned chained_exits;
    bool may_chain;

    TCGv temps[MAX_TEMPS];
    unsigned temp_count;
} DisasContext;

static TCGv cpu_r[ARC_REG_COUNT];
static TCGv cpu_pc, cpu_slot, cpu_bta;
static TCGv cpu_zf, cpu_nf, cpu_cf, cpu_vf;

#include "exec/gen-icount.h"

#define ENV_OFFSET(member) offsetof(CPUArcState, member)

void arc_translate_init(void)
{
    for (int i = 0; i < ARC_REG_COUNT; i++) {
        if (arc_has_register(i)) {
            cpu_r[i] = tcg_global_mem_new(cpu_env, ENV_OFFSET(r[i]),
                                          g_strdup_printf("r%d", i));
        }
    }
    cpu_pc = tcg_global_mem_new(cpu_env, ENV_OFFSET(pc), "pc");
    cpu_slot = tcg_global_mem_new(cpu_env, ENV_OFFSET(slot), "slot");
    cpu_bta = tcg_global_mem_new(cpu_env, ENV_OFFSET(bta), "bta");
    cpu_zf = tcg_global_mem_new(cpu_env, ENV_OFFSET(zf), "zf");
    cpu_nf = tcg_global_mem_new(cpu_env, ENV_OFFSET(nf), "nf");
    cpu_cf = tcg_global_mem_new(cpu_env, ENV_OFFSET(cf), "cf");
    cpu_vf = tcg_global_mem_new(cpu_env, ENV_OFFSET(vf), "vf");
}

static TCGv free_later(DisasContext *ctx, TCGv temp)
{
    assert(ctx->temp_count < MAX_TEMPS);
    ctx->temps[ctx->temp_count++] = temp;
    return temp;
}

/* A temporary that lasts until the instruction's next branch or its end. */
static TCGv new_temp(DisasContext *ctx)
{
    return free_later(ctx, tcg_temp_new());
}

#include "translate-window.c.inc"

/*
 * Every explicit operand passes through these two, once, in the order b, c, a,
 * and only if the instruction's condition holds.  A value that is read must not
 * be modified, as it may be the register itself, even the destination.
 */
static TCGv read_operand(DisasContext *ctx, ArcOperand operand)
{
    switch (operand.kind) {
    case ARC_OPERAND_REGISTER:
        return cpu_r[operand.value];
    case ARC_OPERAND_CONSTANT:
        return tcg_constant_tl(operand.value);
    case ARC_OPERAND_LIMM:
        return tcg_constant_tl(ctx->insn.limm);
    case ARC_OPERAND_WINDOW:
        return gen_read_window(ctx, operand.value);
    default:
        return tcg_constant_tl(0);
    }
}

static void write_operand(DisasContext *ctx, ArcOperand operand, TCGv value)
{
    if (operand.kind == ARC_OPERAND_REGISTER) {
        tcg_gen_mov_tl(cpu_r[operand.value], value);
        if (operand.value == ARC_SP && ctx->core) {
            gen_helper_xise_move_stack(cpu_env, value);
        }
    } else if (arc_is_window(operand)) {
        gen_write_window(ctx, operand.value, value);
    }
}

/* Go to @label unless the condition holds. */
static void gen_skip_unless(DisasContext *ctx, ArcCondition condition,
                            TCGLabel *label)
{
    TCGv value = new_temp(ctx);
    TCGCond holds;

    switch (condition) {
    case ARC_EQ:
    case ARC_NE:
        value = cpu_zf;
        holds = condition == ARC_EQ ? TCG_COND_EQ : TCG_COND_NE;
        break;
    case ARC_MI:
    case ARC_PL:
        value = cpu_nf;
        holds = condition == ARC_MI ? TCG_COND_LT : TCG_COND_GE;
        break;
    case ARC_CS:
    case ARC_CC:
        value = cpu_cf;
        holds = condition == ARC_CS ? TCG_COND_NE : TCG_COND_EQ;
        break;
    case ARC_VS:
    case ARC_VC:
        value = cpu_vf;
        holds = condition == ARC_VS ? TCG_COND_LT : TCG_COND_GE;
        break;
    case ARC_LT:
    case ARC_GE:
        tcg_gen_xor_tl(value, cpu_nf, cpu_vf);
        holds = condition == ARC_LT ? TCG_COND_LT : TCG_COND_GE;
        break;
    case ARC_GT:
    case ARC_LE:
        tcg_gen_xor_tl(value, cpu_nf, cpu_vf);
        tcg_gen_sari_tl(value, value, 31);
        tcg_gen_andc_tl(value, cpu_zf, value);
        holds = condition == ARC_GT ? TCG_COND_NE : TCG_COND_EQ;
        break;
    case ARC_HI:
    case ARC_LS:
        tcg_gen_subi_tl(value, cpu_cf, 1);
        tcg_gen_and_tl(value, cpu_zf, value);
        holds = condition == ARC_HI ? TCG_COND_NE : TCG_COND_EQ;
        break;
    case ARC_PNZ:
        tcg_gen_sari_tl(value, cpu_nf, 31);
        tcg_gen_andc_tl(value, cpu_zf, value);
        holds = TCG_COND_NE;
        break;
    default:
        g_assert_not_reached();
    }
    tcg_gen_brcondi_tl(tcg_invert_cond(holds), value, 0, label);
}

static TCGCond comparison(ArcTest test)
{
    static const TCGCond conditions[] = {
        [ARC_TEST_EQ] = TCG_COND_EQ, [ARC_TEST_NE] = TCG_COND_NE,
        [ARC_TEST_LT] = TCG_COND_LT, [ARC_TEST_GE] = TCG_COND_GE,
        [ARC_TEST_LO] = TCG_COND_LTU, [ARC_TEST_HS] = TCG_COND_GEU,
        [ARC_TEST_LE] = TCG_COND_LE, [ARC_TEST_GT] = TCG_COND_GT,
        [ARC_TEST_BIT0] = TCG_COND_EQ, [ARC_TEST_BIT1] = TCG_COND_NE,
    };

    return conditions[test];
}

static TCGv shifted_left(DisasContext *ctx, TCGv value, unsigned count)
{
    TCGv result = new_temp(ctx);

    tcg_gen_shli_tl(result, value, count);
    return result;
}

/* The address of word @index in the table whose base is at @offset. */
static TCGv table_entry(DisasContext *ctx, size_t offset, TCGv index)
{
    TCGv address = new_temp(ctx);

    tcg_gen_ld_tl(address, cpu_env, offset);
    tcg_gen_add_tl(address, address, shifted_left(ctx, index, 2));
    return address;
}

/* The instruction may change what the next block is translated for. */
static void end_unchained(DisasContext *ctx)
{
    ctx->may_chain = false;
    ctx->base.is_jmp = DISAS_TOO_MANY;
}

#include "translate-machine.c.inc"
#include "translate-compute.c.inc"
#include "translate-multiply.c.inc"
#include "translate-flow.c.inc"
#include "translate-memory.c.inc"
#include "translate-timing.c.inc"

/* A block is translated for one loop, so end it if that may have changed. */
static void gen_write_aux(DisasContext *ctx, TCGv number, TCGv value)
{
    ArcOperand c = ctx->insn.c;
    uint32_t constant = c.kind == ARC_OPERAND_LIMM ? ctx->insn.limm : c.value;

    gen_helper_write_aux(cpu_env, number, value);
    if (c.kind == ARC_OPERAND_REGISTER || arc_is_window(c) ||
        constant == ARC_AUX_LP_START || constant == ARC_AUX_LP_END) {
        end_unchained(ctx);
    }
}

static void gen_auxiliary(DisasContext *ctx, TCGv b, TCGv c)
{
    TCGv old = new_temp(ctx);

    if (ctx->insn.op != ARC_OP_SR) {
        gen_helper_read_aux(old, cpu_env, c);
    }
    if (ctx->insn.op != ARC_OP_LR) {
        gen_write_aux(ctx, c, b);
    }
    write_operand(ctx, ctx->insn.a, old);
}

static void gen_apex(DisasContext *ctx, TCGv b, TCGv c)
{
    TCGv result = new_temp(ctx);

    gen_helper_apex_compute(result, cpu_env,
                            tcg_constant_i64(ctx->insn.operation.bits), b, c);
    write_operand(ctx, ctx->insn.a, result);
}

static void gen_apex_execute(DisasContext *ctx, TCGv b, TCGv c)
{
    XiseOperation operation = ctx->insn.operation;
    const XiseOp *op = xise_op(operation);
    TCGv a = xise_reads_integer(op, XISE_D) ? read_operand(ctx, ctx->insn.a)
                                            : tcg_constant_tl(0);
    TCGv sum = new_temp(ctx), result = new_temp(ctx);

    tcg_gen_addi_tl(sum, b,
                    op->immediate == XISE_IMM_OFFSET ? operation.imm : 0);
    if (!xise_gen_body(operation, result, (TCGv[]){ a, sum, c })) {
        gen_helper_apex_execute(result, cpu_env,
                                tcg_constant_i64(operation.bits), a, sum, c);
    }
    if (xise_writes_integer(op)) {
        write_operand(ctx, ctx->insn.a, result);
    }
}

static void gen_raise(DisasContext *ctx, int exception)
{
    tcg_gen_movi_tl(cpu_pc, ctx->insn.pc);
    gen_helper_raise(cpu_env, tcg_constant_i32(exception));
    ctx->base.is_jmp = DISAS_NORETURN;
}

static void gen_refuse(DisasContext *ctx)
{
    tcg_gen_movi_tl(cpu_pc, ctx->insn.pc);
    gen_helper_refuse(cpu_env, tcg_constant_i32(ctx->insn.refusal),
                      tcg_constant_i32(ctx->insn.refused_number));
    ctx->base.is_jmp = DISAS_NORETURN;
}

/* An instruction that is no branch, and whose condition holds. */
static void gen_operation(DisasContext *ctx)
{
    TCGv b = read_operand(ctx, ctx->insn.b);
    TCGv c = read_operand(ctx, ctx->insn.c);

    gen_check_destination(ctx);
    switch (ctx->insn.op) {
    case ARC_OP_NOP:
        break;
    case ARC_OP_ADD ... ARC_OP_FLS:
        gen_compute(ctx, b, c);
        break;
    case ARC_OP_MPY ... ARC_OP_MPYW:
        gen_multiply(ctx, b, c);
        break;
    case ARC_OP_MAC ... ARC_OP_MACD:
        gen_accumulate(ctx, b, c);
        break;
    case ARC_OP_DIV:
    case ARC_OP_REM:
        gen_divide(ctx, b, c);
        break;
    case ARC_OP_LD:
    case ARC_OP_ST:
        gen_access(ctx, b, c);
        break;
    case ARC_OP_LDI:
        gen_load_indexed(ctx, c);
        break;
    case ARC_OP_EX:
        gen_exchange(ctx, b, c);
        break;
    case ARC_OP_ENTER:
        gen_enter(ctx);
        break;
    case ARC_OP_LEAVE:
        gen_leave(ctx);
        break;
    case ARC_OP_LR ... ARC_OP_AEX:
        gen_auxiliary(ctx, b, c);
        break;
    case ARC_OP_FLAG ... ARC_OP_TRAP:
        gen_control(ctx, c);
        break;
    case ARC_OP_APEX:
        gen_apex(ctx, b, c);
        break;
    case ARC_OP_APEX_EXECUTE:
        gen_apex_execute(ctx, b, c);
        break;
    case ARC_OP_SYSCALL:
        gen_raise(ctx, ARC_EXCP_SYSCALL);
        break;
    case ARC_OP_BREAKPOINT:
        if (ARC_IS_MACHINE) {
            gen_control(ctx, c);
        } else {
            gen_raise(ctx, ARC_EXCP_BREAKPOINT);
        }
        break;
    default:
        g_assert_not_reached();
    }
    gen_commit_windows(ctx);
}

static void gen_instruction(DisasContext *ctx)
{
    TCGLabel *skip;

    switch (ctx->insn.op) {
    case ARC_OP_B ... ARC_OP_JLI:
        gen_branch(ctx);
        return;
    case ARC_OP_EI:
        gen_execute_indexed(ctx);
        return;
    case ARC_OP_LP:
        gen_loop_start(ctx);
        return;
    default:
        break;
    }
    if (ctx->insn.condition == ARC_AL) {
        gen_operation(ctx);
        return;
    }
    skip = gen_new_label();
    gen_skip_unless(ctx, ctx->insn.condition, skip);
    gen_operation(ctx);
    gen_set_label(skip);
}

/* In code, the high half of a word comes first. */
static void fetch(DisasContext *ctx, CPUArcState *env)
{
    DisasContextBase *db = &ctx->base;
    uint32_t pc = db->pc_next;
    uint32_t opcode = (uint32_t)translator_lduw(env, db, pc) << 16;

    if (!arc_is_short(opcode >> 16)) {
        opcode |= translator_lduw(env, db, pc + 2);
    }
    ctx->insn = arc_decode(env_archcpu(env), pc, opcode, ctx->delay.is_pending);
    db->pc_next += ctx->insn.length;
    if (ctx->insn.has_limm) {
        ctx->insn.limm = (uint32_t)translator_lduw(env, db, db->pc_next - 4)
                         << 16;
        ctx->insn.limm |= translator_lduw(env, db, db->pc_next - 2);
    }
}

static void arc_tr_init_disas_context(DisasContextBase *db, CPUState *cs)
{
    DisasContext *ctx = container_of(db, DisasContext, base);
    ArcSlot slot = FIELD_EX32(db->tb->flags, TB_FLAGS, SLOT);

    ctx->delay = (Delay){
        .is_pending = slot != ARC_SLOT_NONE,
        .is_certain = slot >= ARC_SLOT_JUMP,
        .links = slot == ARC_SLOT_CALL,
    };
    ctx->mode = db->tb->flags & ARC_TB_MODE_BITS;
    ctx->chained_exits = 0;
    ctx->may_chain = true;
    ctx->temp_count = 0;
    ctx->core = ARC_CPU(cs)->env.xise.timing.core;
}

static void arc_tr_tb_start(DisasContextBase *db, CPUState *cs)
{
}

static void arc_tr_insn_start(DisasContextBase *db, CPUState *cs)
{
    tcg_gen_insn_start(db->pc_next);
}

static void arc_tr_translate_insn(DisasContextBase *db, CPUState *cs)
{
    DisasContext *ctx = container_of(db, DisasContext, base);
    bool in_slot = ctx->delay.is_pending;

    fetch(ctx, cs->env_ptr);
    refuse_privileged(ctx);
    ctx->window_reads = 0;
    gen_start(ctx);
    /* A handler may return to the slot, whose call has then taken place. */
    if (in_slot && (ARC_IS_MACHINE || ctx->insn.refusal == ARC_LEGAL)) {
        gen_slot_start(ctx);
    }
    if (ctx->insn.refusal != ARC_LEGAL) {
        gen_refuse(ctx);
        return;
    }

    gen_instruction(ctx);
    if (in_slot && db->is_jmp != DISAS_NORETURN) {
        gen_slot_end(ctx);
    }
    if (db->is_jmp != DISAS_NORETURN && !ctx->delay.is_pending &&
        db->pc_next == db->tb->cs_base) {
        gen_loop_end(ctx);
    }

    while (ctx->temp_count) {
        tcg_temp_free(ctx->temps[--ctx->temp_count]);
    }
    /* Only a block's first instruction may fault while it is fetched. */
    if (db->is_jmp == DISAS_NEXT &&
        !is_same_page(db, db->pc_next + ARC_MAX_LENGTH - 1)) {
        db->is_jmp = DISAS_TOO_MANY;
    }
}

static void arc_tr_tb_stop(DisasContextBase *db, CPUState *cs)
{
    DisasContext *ctx = container_of(db, DisasContext, base);

    if (db->is_jmp != DISAS_NORETURN) {
        /* The block of a delay slot depends on whether the jump is taken. */
        ctx->may_chain &= !ctx->delay.is_pending;
        gen_goto(ctx, db->pc_next);
    }
}

static void arc_tr_disas_log(const DisasContextBase *db, CPUState *cs,
                             FILE *logfile)
{
    fprintf(logfile, "IN: %s\n", lookup_symbol(db->pc_first));
    target_disas(logfile, cs, db->pc_first, db->tb->size);
}

static const TranslatorOps arc_tr_ops = {
    .init_disas_context = arc_tr_init_disas_context,
    .tb_start = arc_tr_tb_start,
    .insn_start = arc_tr_insn_start,
    .translate_insn = arc_tr_translate_insn,
    .tb_stop = arc_tr_tb_stop,
    .disas_log = arc_tr_disas_log,
};

void gen_intermediate_code(CPUState *cs, TranslationBlock *tb, int max_insns,
                           target_ulong pc, void *host_pc)
{
    DisasContext ctx;

    translator_loop(cs, tb, max_insns, pc, host_pc, &arc_tr_ops, &ctx.base);
}
