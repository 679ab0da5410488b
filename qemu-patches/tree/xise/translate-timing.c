/*
 * Count cycles with inline code, for instructions that cannot stall
 *
 * While a block is translated, this runs a scoreboard of its own to find the
 * instructions whose sources are certain to be ready.  Those need only a few
 * additions to the counters, and consecutive ones share them.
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
     * The block's schedule if nothing stalls, in cycles from its start.  A real
     * stall only gives earlier results more time, so a source that is ready in
     * this schedule is ready at run time too.
     */
    uint64_t start, now;
    uint64_t ready[XISE_MAX_SLOTS];
    /* Until this cycle, a result of an earlier block may still be pending. */
    uint64_t carry_over;

    /*
     * The length of the current run of quiet instructions.  The TCG ops after
     * @before, up to @last, count the whole run.  The next instruction deletes
     * those ops, and generates new ones that count itself as well.
     */
    unsigned quiet;
    TCGOp *before, *last;
    /* Whether xise_keep_counts() was called for the current instruction. */
    bool was_kept;
} block;

void xise_begin_block(const XiseCore *core)
{
    memset(&block, 0, sizeof(block));
    block.core = core;
    for (XiseKind kind = 0; kind < xise_row_count; kind++) {
        XiseCost cost = core->cost[kind];

        if (cost.latency > cost.issue + block.carry_over) {
            block.carry_over = cost.latency - cost.issue;
        }
    }
}

static uint64_t latest(unsigned reg)
{
    return MAX(block.ready[reg], block.carry_over);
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
    return insn.wait;
}

/* env[@to] = env[@from] + @addend, for the 64-bit members at these offsets */
static void gen_add(size_t to, size_t from, uint64_t addend)
{
    TCGv_i64 sum = tcg_temp_new_i64();

    tcg_gen_ld_i64(sum, cpu_env, from);
    tcg_gen_addi_i64(sum, sum, addend);
    tcg_gen_st_i64(sum, cpu_env, to);
    tcg_temp_free_i64(sum);
}

static void gen_tally(XiseKind kind, unsigned count)
{
    size_t instructions = OFFSET(tally[kind].instructions);
    size_t cycles = OFFSET(tally[kind].cycles);

    if (count) {
        gen_add(instructions, instructions, count);
        gen_add(cycles, cycles, (uint64_t)count * block.core->cost[kind].issue);
    }
}

/* Count @others instructions of the kind "other", and then start @insn. */
static void gen_start(uint64_t pc, XiseInsn insn, unsigned others)
{
    const XiseCost *cost = block.core->cost;
    uint64_t start = (uint64_t)others * cost[XISE_KIND_OTHER].issue;

    QEMU_BUILD_BUG_ON(sizeof(XiseKind) != sizeof(uint32_t));
    tcg_gen_st_i32(tcg_constant_i32(insn.kind), cpu_env, OFFSET(kind));
    tcg_gen_st_i64(tcg_constant_i64(pc), cpu_env, OFFSET(pc));
    gen_add(OFFSET(start), OFFSET(now), start);
    gen_add(OFFSET(now), OFFSET(now), start + cost[insn.kind].issue);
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
    block.was_kept = true;
}

bool xise_was_quiet(void)
{
    if (block.was_kept) {
        block.quiet = 0;
    }
    block.was_kept = false;
    return block.quiet;
}

static void note_write(unsigned reg)
{
    block.ready[reg] = block.start + block.core->cost[block.kind].latency;
}

void xise_gen_write(unsigned reg)
{
    XiseCost cost = block.core->cost[block.kind];

    /* Skip the update if both the old and the new entry can cause no stall. */
    if (reg != XISE_REG_NONE &&
        (cost.latency > cost.issue || latest(reg) > block.start)) {
        xise_keep_counts();
        gen_add(OFFSET(ready[reg]), OFFSET(start), cost.latency);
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
        gen_add(OFFSET(now), OFFSET(now), cycles);
        gen_add(tally, tally, cycles);
        block.now += cycles;
    }
}

bool xise_gen_start(uint64_t pc, XiseInsn insn, bool is_quiet)
{
    bool is_generated = !insn.second_dest && !may_stall(insn);

    block.kind = insn.kind;
    block.start = block.now;
    block.now += block.core->cost[insn.kind].issue;
    if (!is_generated) {
        xise_keep_counts();
        note_write(insn.dest);
        note_write(insn.second_dest);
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
