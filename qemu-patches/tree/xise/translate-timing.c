/*
 * The cycle model's common case, as generated code
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/translate.h"
#include "tcg/tcg-op.h"

#define OFFSET(member) offsetof(CPUArchState, xise.timing.member)

static __thread struct {
    const XiseCore *core;
    XiseKind kind;      /* of the instruction that started last */

    /*
     * The block's course if nothing in it waits, in cycles from its start.  A
     * stall or an added cycle only leaves an earlier result more time.
     */
    uint64_t start, now;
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

void xise_begin_block(const XiseCore *core)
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

static uint64_t latest(unsigned reg)
{
    return MAX(block.ready[reg], block.doubt);
}

bool xise_may_be_late(unsigned reg)
{
    return reg != XISE_REG_NONE && latest(reg) > block.now;
}

static bool may_stall(XiseInsn insn)
{
    for (int i = 0; i < XISE_MAX_SOURCES; i++) {
        if (xise_may_be_late(insn.source[i])) {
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

void xise_keep_counts(void)
{
    block.quiet = 0;
}

static void note_write(unsigned reg)
{
    block.ready[reg] = block.start + block.core->cost[block.kind].latency;
}

void xise_gen_write(unsigned reg)
{
    XiseCost cost = block.core->cost[block.kind];

    /* Otherwise the result is on time, and the model already says so. */
    if (reg != XISE_REG_NONE &&
        (cost.latency > cost.issue || latest(reg) > block.start)) {
        xise_keep_counts();
        gen_sum(OFFSET(ready[reg]), OFFSET(start), cost.latency);
        tcg_gen_st8_i32(tcg_constant_i32(block.kind), cpu_env,
                        OFFSET(writer[reg]));
    }
    note_write(reg);
}

void xise_gen_extend(uint64_t cycles)
{
    size_t tally = OFFSET(tally[block.kind].cycles);

    if (cycles) {
        xise_keep_counts();
        gen_sum(OFFSET(now), OFFSET(now), cycles);
        gen_sum(tally, tally, cycles);
        block.now += cycles;
    }
}

bool xise_gen_start(uint64_t pc, XiseInsn insn, bool is_quiet)
{
    bool is_generated = !insn.hidden_dest && !may_stall(insn);

    block.kind = insn.kind;
    block.start = block.now;
    block.now += block.core->cost[insn.kind].issue;
    if (!is_generated) {
        xise_keep_counts();
        note_write(insn.dest);
        note_write(insn.hidden_dest);
        return false;
    }
    drop_quiet_counts();
    block.before = tcg_last_op();
    gen_start(pc, insn, block.quiet);
    block.last = tcg_last_op();
    block.quiet = is_quiet && !xise_observer_reads_cycles ? block.quiet + 1 : 0;
    xise_gen_write(insn.dest);
    return true;
}
