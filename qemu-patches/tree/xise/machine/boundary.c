/*
 * Let a machine's alarms and interrupts come between any two instructions
 *
 * By itself QEMU looks for interrupts only between blocks.  So inline code
 * compares the cycle count with the next alarm before each instruction.  A run
 * of instructions that only compute, and whose cycles are known, shares one
 * comparison.  If the alarm falls into the run, they are executed as blocks of
 * one.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/machine/boundary.h"
#include "xise/machine/run.h"
#include "xise/translate.h"
#include "exec/helper-proto.h"
#include "hw/core/tcg-cpu-ops.h"
#include "tcg/tcg-op.h"

/*
 * Interrupted code goes on in the middle of a block, which takes a translation
 * of its own.  Blocks end at multiples of this, so that it soon joins the rest.
 */
#define BLOCK_BYTES 256

#define DATA_WORDS 3
QEMU_BUILD_BUG_ON(TARGET_INSN_START_WORDS > DATA_WORDS);
/* Only then is an addition of 64 bits one op, whose constant can be changed. */
QEMU_BUILD_BUG_ON(TCG_TARGET_REG_BITS != 64);

/* A way out of the block, before the instruction of @insn_start. */
typedef struct Exit {
    TCGLabel *label;
    TCGOp *insn_start;
} Exit;

static __thread struct {
    Exit exits[TCG_MAX_INSNS];
    unsigned exit_count;

    /* It adds the cycles from the last comparison to the current boundary. */
    TCGOp *addition;
} block;

static const XiseCore *core_of(CPUState *cpu)
{
    return ((CPUArchState *)cpu->env_ptr)->xise.timing.core;
}

/* A device that the last instruction has accessed may want an interrupt. */
static void gen_test_for_request(TCGLabel *exit)
{
    TCGv_i32 request = tcg_temp_new_i32();

    tcg_gen_ld_i32(request, cpu_env, offsetof(ArchCPU, neg.icount_decr.u32) -
                                     offsetof(ArchCPU, env));
    tcg_gen_brcondi_i32(TCG_COND_LT, request, 0, exit);
    tcg_temp_free_i32(request);
}

static void gen_test_for_alarm(TCGLabel *exit)
{
    TCGv_i64 now = tcg_temp_new_i64();
    TCGv_i64 alarm = tcg_temp_new_i64();

    tcg_gen_ld_i64(now, cpu_env, offsetof(CPUArchState, xise.timing.now));
    tcg_gen_add_i64(now, now, tcg_constant_i64(0));
    block.addition = tcg_last_op();
    tcg_gen_ld_i64(alarm, cpu_env, offsetof(CPUArchState, xise.timing.alarm));
    tcg_gen_brcond_i64(TCG_COND_GEU, now, alarm, exit);
    tcg_temp_free_i64(alarm);
    tcg_temp_free_i64(now);
}

void xise_gen_boundary(CPUState *cpu, const DisasContextBase *db)
{
    bool is_first = db->num_insns == 1;
    uint64_t cycles;
    Exit exit;

    if (is_first) {
        block.exit_count = 0;
    }
    if (!core_of(cpu)) {
        return;
    }
    if (xise_is_unflushed(&cycles)) {
        tcg_set_insn_param(block.addition, 2,
                           tcgv_i64_arg(tcg_constant_i64(cycles)));
        return;
    }
    exit = (Exit){ gen_new_label(), tcg_last_op() };
    assert(exit.insn_start->opc == INDEX_op_insn_start);
    block.exits[block.exit_count++] = exit;
    /* QEMU has just made this test, at the start of the block. */
    if (!is_first) {
        gen_test_for_request(exit.label);
    }
    gen_test_for_alarm(exit.label);
}

bool xise_block_is_complete(CPUState *cpu, const DisasContextBase *db)
{
    return core_of(cpu) &&
           db->pc_next / BLOCK_BYTES != db->pc_first / BLOCK_BYTES;
}

void xise_gen_exits(const DisasContextBase *db)
{
    for (unsigned i = 0; i < block.exit_count; i++) {
        TCGOp *start = block.exits[i].insn_start;
        TCGv data[DATA_WORDS];

        for (int word = 0; word < DATA_WORDS; word++) {
            data[word] = tcg_constant_tl(word < TARGET_INSN_START_WORDS
                                         ? tcg_get_insn_start_param(start, word)
                                         : 0);
        }
        gen_set_label(block.exits[i].label);
        gen_helper_xise_leave_block(cpu_env, tcg_constant_ptr(db->tb), data[0],
                                    data[1], data[2]);
    }
}

void helper_xise_leave_block(CPUArchState *env, void *tb, target_ulong data0,
                             target_ulong data1, target_ulong data2)
{
    const uint64_t data[DATA_WORDS] = { data0, data1, data2 };
    const XiseTiming *timing = &env->xise.timing;
    CPUState *cpu = env_cpu(env);
    bool is_early = timing->now < timing->alarm &&
                    !cpu_loop_exit_requested(cpu);

    cpu->cc->tcg_ops->restore_state_to_opc(cpu, tb, data);
    xise_alarms_ring(env);
    if (is_early || timing->alarm == timing->now + 1) {
        cpu->cflags_next_tb = (curr_cflags(cpu) & ~CF_COUNT_MASK) | 1;
    }
    cpu_loop_exit(cpu);
}
