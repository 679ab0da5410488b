/*
 * The cycle model's common case, as generated code
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise.h"
#include "tcg/tcg-op.h"

#define OFFSET(member) offsetof(CPUArchState, xise.timing.member)

static __thread struct {
    const XiseCore *core;

    /*
     * The block's course if nothing in it waits, in cycles from its start.  A
     * stall or an added cycle only leaves an earlier result more time.
     */
    uint64_t now;
    uint64_t ready[XISE_REG_COUNT];
    /* Until then any register may be late, whatever @ready says. */
    uint64_t doubt;

    /*
     * Nothing sees the counts during a run of quiet instructions.  The ops
     * after @before, up to @last, count them, until the next one takes over.
     */
    unsigned quiet;
    TCGOp *before, *last;
} block;

void riscv_xise_begin_block(const XiseCore *core)
{
    memset(&block, 0, sizeof(block));
    block.core = core;
    for (XiseKind kind = 0; kind < XISE_KIND_COUNT; kind++) {
        XiseCost cost = core->cost[kind];

        if (cost.latency > cost.issue + block.doubt) {
            block.doubt = cost.latency - cost.issue;
        }
    }
}

static bool may_be_late(unsigned reg)
{
    return reg != XISE_REG_NONE &&
           MAX(block.ready[reg], block.doubt) > block.now;
}

static bool may_stall(XiseInsn insn)
{
    for (int i = 0; i < XISE_MAX_SOURCES; i++) {
        if (may_be_late(insn.source[i])) {
            return true;
        }
    }
    return insn.hidden_sources;
}

/* The member at @to becomes that at @from, and so much @more. */
static void gen_sum(size_t to, size_t from, uint64_t more)
{
    TCGv_i64 sum = tcg_temp_new_i64();

    tcg_gen_ld_i64(sum, cpu_env, from);
    tcg_gen_addi_i64(sum, sum, more);
    tcg_gen_st_i64(sum, cpu_env, to);
    tcg_temp_free_i64(sum);
}

static void gen_tally(XiseKind kind, unsigned count)
{
    size_t instructions = OFFSET(tally[kind].instructions);
    size_t cycles = OFFSET(tally[kind].cycles);

    if (count) {
        gen_sum(instructions, instructions, count);
        gen_sum(cycles, cycles, (uint64_t)count * block.core->cost[kind].issue);
    }
}

/* Start @insn, after so many @others that have not been counted. */
static void gen_start(uint64_t pc, XiseInsn insn, unsigned others)
{
    const XiseCost *cost = block.core->cost;
    uint64_t start = (uint64_t)others * cost[XISE_KIND_OTHER].issue;

    QEMU_BUILD_BUG_ON(sizeof(XiseKind) != sizeof(uint32_t));
    tcg_gen_st_i32(tcg_constant_i32(insn.kind), cpu_env, OFFSET(kind));
    tcg_gen_st_i64(tcg_constant_i64(pc), cpu_env, OFFSET(pc));
    gen_sum(OFFSET(start), OFFSET(now), start);
    gen_sum(OFFSET(now), OFFSET(now), start + cost[insn.kind].issue);
    if (insn.kind == XISE_KIND_OTHER) {
        gen_tally(XISE_KIND_OTHER, others + 1);
    } else {
        gen_tally(XISE_KIND_OTHER, others);
        gen_tally(insn.kind, 1);
    }
}

static void drop_quiet_counts(void)
{
    while (block.quiet && block.last != block.before) {
        TCGOp *op = block.last;

        block.last = QTAILQ_PREV(op, link);
        tcg_op_remove(tcg_ctx, op);
    }
}

bool riscv_xise_gen_start(uint64_t pc, XiseInsn insn, bool is_quiet)
{
    XiseCost cost = block.core->cost[insn.kind];
    bool is_generated = !insn.hidden_dest && !may_stall(insn);

    if (is_generated) {
        drop_quiet_counts();
        block.before = tcg_last_op();
        gen_start(pc, insn, block.quiet);
        block.last = tcg_last_op();

        /* Otherwise the result is on time, and the model already says so. */
        if (insn.dest != XISE_REG_NONE &&
            (cost.latency > cost.issue || may_be_late(insn.dest))) {
            gen_sum(OFFSET(ready[insn.dest]), OFFSET(start), cost.latency);
            tcg_gen_st8_i32(tcg_constant_i32(insn.kind), cpu_env,
                            OFFSET(writer[insn.dest]));
            is_quiet = false;
        }
    }
    block.quiet = is_generated && is_quiet ? block.quiet + 1 : 0;
    block.ready[insn.dest] = block.now + cost.latency;
    block.ready[insn.hidden_dest] = block.now + cost.latency;
    block.now += cost.issue;
    return is_generated;
}
