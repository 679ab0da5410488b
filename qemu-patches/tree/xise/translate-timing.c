/*
 * Count the cycles of a block while it is translated
 *
 * The translator runs the cycle model on a XiseTiming of its own.  Generated
 * code then adds the totals of many instructions at once, which is a "flush".
 * On i5, this block flushes only at its two exits:
 *
 *     lw   a0, 0(a1)       may a1 still be late?  If so, call xise_wait
 *     addi a0, a0, 1
 *     bnez a0, label       taken:     now += 6, stalls += 1, batch 7 has run
 *                          not taken: now += 4, stalls += 1, batch 8 has run
 *
 * An instruction flushes before its own code if something may look at the
 * counts there: a helper that gets the CPU, a profile or a trace, or on the
 * whole machine a device.  In a process a load or store does not, and if it
 * faults, replay.c counts what has run.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/events.h"
#include "xise/translate.h"
#include "xise/translate-hooks.h"
#include "tcg/tcg-op.h"
#include "exec/helper-proto.h"
#include "exec/helper-gen.h"

#define OFFSET(member) offsetof(CPUArchState, xise.timing.member)

#ifdef CONFIG_USER_ONLY
#define IS_MACHINE false
#else
#define IS_MACHINE true
#endif

/* A call of xise_wait, which is rare and so lies after the block's code. */
typedef struct Detour {
    TCGLabel *entry, *back;
    XiseInsn insn;
} Detour;

static __thread struct {
    /*
     * The block's schedule, in cycles from its start, with only those stalls
     * that are certain.  Any other stall gives earlier results more time, so a
     * source that is ready here is ready at run time too.  The tallies and the
     * stalls are those since the last flush, which was at the cycle @flushed.
     */
    XiseTiming t;
    uint64_t flushed;
    /* Whether an instruction has started since then. */
    bool has_started;

    /*
     * By slot.  Its entry in @t is exact if the block has written it, and no
     * cycles can have been added at run time since.  Otherwise it is an upper
     * bound.  @stored is such a bound on the entry in the CPU's scoreboard.
     */
    bool is_exact[XISE_MAX_SLOTS];
    bool is_unflushed[XISE_MAX_SLOTS];
    uint64_t stored[XISE_MAX_SLOTS];
    /* 1 plus the index of the instruction that wrote it last, or 0. */
    uint16_t written_by[XISE_MAX_SLOTS];

    /* The current instruction.  Its own code follows the op @before_code. */
    unsigned index;
    TCGOp *before_code, *before_taken;
    bool has_waited_at_run_time;

    /* Whether some access comes before the flush that counts it. */
    bool may_replay;
    unsigned detour_count;
    /* A flush is moved into finished code, so it shares no temporaries. */
    TCGv_i64 now, sum;
} block;

static __thread Detour detours[TCG_MAX_INSNS];
static __thread GArray *events;

static void add_event(XiseEventType type, unsigned which, uint64_t value)
{
    XiseEvent event = { type, which, block.index, value };

    g_array_append_val(events, event);
    xise_event_apply(&block.t, event);
}

/* *** Flushing *** */

/* env[@offset] = @base + @addend */
static void gen_store_sum(size_t offset, TCGv_i64 base, uint64_t addend)
{
    tcg_gen_addi_i64(block.sum, base, addend);
    tcg_gen_st_i64(block.sum, cpu_env, offset);
}

static void gen_add(size_t offset, uint64_t addend)
{
    if (addend) {
        tcg_gen_ld_i64(block.sum, cpu_env, offset);
        gen_store_sum(offset, block.sum, addend);
    }
}

static void gen_tallies(const XiseTally *tally)
{
    int batch = xise_batch_number(tally);

    if (batch >= 0) {
        gen_add(offsetof(CPUArchState, xise.batch_runs.count[batch]), 1);
        return;
    }
    for (XiseKind kind = 0; kind < xise_row_count; kind++) {
        gen_add(OFFSET(tally[kind].instructions), tally[kind].instructions);
        gen_add(OFFSET(tally[kind].cycles), tally[kind].cycles);
    }
}

/* Skip an entry if neither its old nor its new value can cause a stall. */
static bool must_store(const XiseTiming *t, unsigned slot)
{
    return block.is_unflushed[slot] &&
           MAX(t->ready[slot], block.stored[slot]) > t->now;
}

/*
 * Generate code that brings the CPU's counts up to @t.  In a process, only an
 * instruction's own code reads the cycle at which it started.
 */
static void gen_flush(const XiseTiming *t, bool is_before_code)
{
    QEMU_BUILD_BUG_ON(sizeof(XiseKind) != sizeof(uint32_t));

    if (!block.has_started && t->now == block.flushed) {
        return;
    }
    tcg_gen_ld_i64(block.now, cpu_env, OFFSET(now));
    for (unsigned slot = 0; slot < XISE_MAX_SLOTS; slot++) {
        if (must_store(t, slot)) {
            gen_store_sum(OFFSET(ready[slot]), block.now,
                          t->ready[slot] - block.flushed);
            tcg_gen_st8_i32(tcg_constant_i32(t->writer[slot]), cpu_env,
                            OFFSET(writer[slot]));
        }
    }
    if (block.has_started) {
        tcg_gen_st_i64(tcg_constant_i64(t->pc), cpu_env, OFFSET(pc));
        tcg_gen_st_i32(tcg_constant_i32(t->kind), cpu_env, OFFSET(kind));
        if (is_before_code || IS_MACHINE) {
            gen_store_sum(OFFSET(start), block.now, t->start - block.flushed);
        }
    }
    gen_store_sum(OFFSET(now), block.now, t->now - block.flushed);
    gen_add(OFFSET(stalls), t->stalls);
    if (t->stalls && xise_observer_reads_cycles) {
        tcg_gen_st_i32(tcg_constant_i32(t->stall_cause), cpu_env,
                       OFFSET(stall_cause));
    }
    gen_tallies(t->tally);
}

/* The same, but put the code after the earlier op @place. */
static void gen_flush_after(TCGOp *place, const XiseTiming *t,
                            bool is_before_code)
{
    TCGOp *end = tcg_last_op();

    gen_flush(t, is_before_code);
    while (place != end && tcg_last_op() != end) {
        TCGOp *op = tcg_last_op();

        QTAILQ_REMOVE(&tcg_ctx->ops, op, link);
        QTAILQ_INSERT_AFTER(&tcg_ctx->ops, place, op, link);
    }
}

/* Flush at a place that every path through the instruction passes. */
static void flush_after(TCGOp *place, bool is_before_code)
{
    XiseTiming *t = &block.t;

    gen_flush_after(place, t, is_before_code);
    for (unsigned slot = 0; slot < XISE_MAX_SLOTS; slot++) {
        if (must_store(t, slot)) {
            block.stored[slot] = t->ready[slot];
        }
    }
    memset(block.is_unflushed, 0, sizeof(block.is_unflushed));
    memset(t->tally, 0, sizeof(t->tally));
    t->stalls = 0;
    block.flushed = t->now;
    block.has_started = false;
    add_event(XISE_EVENT_FLUSH, 0, 0);
}

/* Code may add cycles that the translator does not know. */
static void lose_exactness(void)
{
    memset(block.is_exact, 0, sizeof(block.is_exact));
}

/* *** The end of an instruction *** */

static void *callee(const TCGOp *call)
{
    return (void *)call->args[TCGOP_CALLO(call) + TCGOP_CALLI(call)];
}

/* A chained exit begins with goto_tb, and its exit_tb names the block. */
static bool begins_exit(const TCGOp *op)
{
    return op->opc == INDEX_op_goto_tb ||
           (op->opc == INDEX_op_exit_tb && !op->args[0]) ||
           (op->opc == INDEX_op_call && callee(op) == helper_lookup_tb_ptr);
}

/* Whether @op calls a helper that may fault, or read or change the counts. */
static bool may_use_counts(const TCGOp *op)
{
    if (op->opc != INDEX_op_call || begins_exit(op) ||
        callee(op) == helper_xise_move_stack) {
        return false;
    }
    for (unsigned i = 0; i < TCGOP_CALLI(op); i++) {
        if (op->args[TCGOP_CALLO(op) + i] == tcgv_ptr_arg(cpu_env)) {
            return true;
        }
    }
    return false;
}

static bool accesses_memory(const TCGOp *op)
{
    return op->opc == INDEX_op_qemu_ld_i32 || op->opc == INDEX_op_qemu_ld_i64 ||
           op->opc == INDEX_op_qemu_st_i32 || op->opc == INDEX_op_qemu_st_i64 ||
           op->opc == INDEX_op_qemu_st8_i32;
}

static bool has_op(bool (*test)(const TCGOp *op))
{
    for (TCGOp *op = QTAILQ_NEXT(block.before_code, link); op;
         op = QTAILQ_NEXT(op, link)) {
        if (test(op)) {
            return true;
        }
    }
    return false;
}

/* Flush on each way out of the instruction.  Its other paths go on. */
static void gen_exit_flushes(void)
{
    bool is_on_taken_path = false;

    for (TCGOp *op = block.before_code; op; op = QTAILQ_NEXT(op, link)) {
        if (begins_exit(op)) {
            if (!is_on_taken_path) {
                gen_flush_after(QTAILQ_PREV(op, link), &block.t, false);
            }
            is_on_taken_path = false;
        }
        if (op == block.before_taken) {
            XiseTiming taken = block.t;

            xise_timing_take_branch(&taken);
            gen_flush_after(op, &taken, false);
            is_on_taken_path = true;
        }
    }
}

/* The instruction's code is complete, and shows where it must flush. */
static void end_insn(void)
{
    bool calls = has_op(may_use_counts), accesses = has_op(accesses_memory);

    if (calls || xise_observer_reads_cycles ||
        (IS_MACHINE && (accesses || block.has_waited_at_run_time))) {
        flush_after(block.before_code, true);
    }
    if (calls) {
        lose_exactness();
    }
    block.may_replay |= accesses && block.has_started;
    gen_exit_flushes();
}

/* *** The hooks in QEMU's translator *** */

static void begin_block(const XiseCore *core)
{
    /* Until this cycle, a result of an earlier block may still be pending. */
    uint64_t carry_over = 0;

    memset(&block, 0, sizeof(block));
    block.t.core = core;
    for (XiseKind kind = 0; kind < xise_row_count; kind++) {
        XiseCost cost = core->cost[kind];

        if (cost.latency > cost.issue + carry_over) {
            carry_over = cost.latency - cost.issue;
        }
    }
    for (unsigned slot = XISE_REG_NONE + 1; slot < XISE_MAX_SLOTS; slot++) {
        block.t.ready[slot] = block.stored[slot] = carry_over;
    }
    events = events ?: g_array_new(false, false, sizeof(XiseEvent));
    g_array_set_size(events, 0);
    block.now = tcg_temp_new_i64();
    block.sum = tcg_temp_new_i64();
    tcg_clear_temp_count();
}

void xise_begin_insn(CPUState *cpu, const DisasContextBase *db)
{
    const XiseCore *core = ((CPUArchState *)cpu->env_ptr)->xise.timing.core;

    if (!core) {
        block.t.core = NULL;
    } else if (db->num_insns == 1) {
        begin_block(core);
    } else {
        end_insn();
        block.index++;
        block.before_taken = NULL;
        block.has_waited_at_run_time = false;
    }
}

void xise_end_block(const DisasContextBase *db)
{
    if (!block.t.core) {
        return;
    }
    end_insn();
    for (unsigned i = 0; i < block.detour_count; i++) {
        gen_set_label(detours[i].entry);
        gen_helper_xise_wait(cpu_env, tcg_constant_i64(detours[i].insn.bits));
        tcg_gen_br(detours[i].back);
    }
#ifdef CONFIG_USER_ONLY
    xise_replay_keep(db->tb, (XiseEvent *)events->data,
                     block.may_replay ? events->len : 0);
#endif
}

bool xise_is_unflushed(uint64_t *cycles)
{
    *cycles = block.t.now - block.flushed;
    return block.has_started;
}

/* *** An instruction's sources, start and results *** */

bool xise_may_be_late(unsigned reg)
{
    return block.t.ready[reg] > block.t.now;
}

bool xise_share_writer(unsigned first, unsigned second)
{
    return block.written_by[first] &&
           block.written_by[first] == block.written_by[second];
}

void xise_prepare_to_wait(void)
{
    flush_after(tcg_last_op(), false);
    lose_exactness();
    block.has_waited_at_run_time = true;
}

/* Call xise_wait if one of the sources that may be late really is. */
static void gen_test_sources(XiseInsn insn)
{
    Detour detour = { gen_new_label(), gen_new_label(), insn };

    for (int i = 0; i < XISE_MAX_SOURCES; i++) {
        unsigned slot = insn.source[i];

        if (xise_may_be_late(slot)) {
            tcg_gen_ld_i64(block.sum, cpu_env, OFFSET(ready[slot]));
            tcg_gen_ld_i64(block.now, cpu_env, OFFSET(now));
            tcg_gen_brcond_i64(TCG_COND_GTU, block.sum, block.now,
                               detour.entry);
            block.t.ready[slot] = block.stored[slot] = block.t.now;
        }
    }
    gen_set_label(detour.back);
    detours[block.detour_count++] = detour;
}

static void gen_wait(XiseInsn insn)
{
    bool is_known = true;

    for (int i = 0; i < XISE_MAX_SOURCES; i++) {
        is_known &= block.is_exact[insn.source[i]] ||
                    !xise_may_be_late(insn.source[i]);
    }
    if (insn.wait) {
        xise_prepare_to_wait();
        gen_helper_xise_wait(cpu_env, tcg_constant_i64(insn.bits));
    } else if (!is_known) {
        xise_prepare_to_wait();
        gen_test_sources(insn);
    } else {
        for (int i = 0; i < XISE_MAX_SOURCES; i++) {
            if (xise_may_be_late(insn.source[i])) {
                add_event(XISE_EVENT_WAIT, insn.source[i], 0);
            }
        }
    }
}

void xise_gen_start(uint64_t pc, XiseInsn insn)
{
    gen_wait(insn);
    add_event(XISE_EVENT_START, insn.kind, pc);
    block.has_started = true;
    block.before_code = tcg_last_op();
    xise_gen_write(insn.dest);
    xise_gen_write(insn.second_dest);
}

void xise_gen_extend(uint64_t cycles)
{
    if (cycles) {
        add_event(XISE_EVENT_EXTEND, 0, cycles);
    }
}

void xise_gen_write(unsigned reg)
{
    if (reg != XISE_REG_NONE) {
        add_event(XISE_EVENT_WRITE, reg, 0);
        block.is_exact[reg] = block.is_unflushed[reg] = true;
        block.written_by[reg] = block.index + 1;
    }
}

void xise_gen_take_branch(void)
{
    block.before_taken = tcg_last_op();
}
