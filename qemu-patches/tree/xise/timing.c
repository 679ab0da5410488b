/*
 * The cores of the xise cycle model
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qapi/error.h"
#include "xise/timing.h"
#include "xise/user.h"

/* These numbers are part of the instruction set's definition. */
#define PARAMETERS {                \
    [XISE_WAIT_STATES]    = 0,      \
    [XISE_MMUL_CYCLES]    = 2,      \
    [XISE_MMUL_BITS]      = 1,      \
    [XISE_CRF_UNALIGNED]  = 1,      \
    [XISE_LONG_IMMEDIATE] = 1,      \
    [XISE_BANK_CONFLICT]  = 1,      \
    [XISE_OUTSIDE_BANKS]  = 1,      \
    [XISE_MALU_DIGIT]     = 12,     \
    [XISE_MALU_QUEUE]     = 6,      \
}

/* xise_core_find() adds the rows of users' own instructions. */
static XiseCore cores[] = {
    {
        .architecture = "RISC-V",
        .name = "e2",
        .parameter = PARAMETERS,
        .cost = {
            [XISE_KIND_OTHER]        = { 1, 1 },
            [XISE_KIND_LOAD]         = { 2, 2 },
            [XISE_KIND_STORE]        = { 2, 2 },
            [XISE_KIND_MULTIPLY]     = { 2, 2 },
            [XISE_KIND_DIVIDE]       = { 34, 34 },
            [XISE_KIND_BRANCH]       = { 1, 1 },
            [XISE_KIND_JUMP]         = { 2, 2 },
            [XISE_KIND_CSR]          = { 1, 1 },
            [XISE_KIND_PRESENT]      = { 1, 1 },
            [XISE_KIND_MWORD]        = { 1, 2 },
            [XISE_KIND_ACC]          = { 1, 1 },
            [XISE_KIND_CRF]          = { 1, 1 },
            [XISE_KIND_CRF_MULTIPLY] = { 15, 15 },
            [XISE_KIND_CRF_LOAD]     = { 2, 2 },
            [XISE_KIND_CRF_STORE]    = { 2, 2 },
            [XISE_KIND_MALU]         = { 1, 1 },
            [XISE_KIND_MALU_MOVE]    = { 1, 1 },
        },
    }, {
        .architecture = "RISC-V",
        .name = "i5",
        .parameter = PARAMETERS,
        .cost = {
            [XISE_KIND_OTHER]        = { 1, 1 },
            [XISE_KIND_LOAD]         = { 1, 2 },
            [XISE_KIND_STORE]        = { 1, 1 },
            [XISE_KIND_MULTIPLY]     = { 1, 2 },
            [XISE_KIND_DIVIDE]       = { 34, 34 },
            [XISE_KIND_BRANCH]       = { 1, 1 },
            [XISE_KIND_JUMP]         = { 3, 3 },
            [XISE_KIND_CSR]          = { 1, 1 },
            [XISE_KIND_PRESENT]      = { 1, 1 },
            [XISE_KIND_MWORD]        = { 1, 2 },
            [XISE_KIND_ACC]          = { 1, 1 },
            [XISE_KIND_CRF]          = { 1, 1 },
            [XISE_KIND_CRF_MULTIPLY] = { 15, 15 },
            [XISE_KIND_CRF_LOAD]     = { 1, 2 },
            [XISE_KIND_CRF_STORE]    = { 1, 1 },
            [XISE_KIND_MALU]         = { 1, 1 },
            [XISE_KIND_MALU_MOVE]    = { 1, 1 },
        },
    }, {
        .architecture = "ARC",
        .name = "em",
        .parameter = PARAMETERS,
        .cost = {
            [XISE_KIND_OTHER]         = { 1, 1 },
            [XISE_KIND_LOAD]          = { 1, 2 },
            [XISE_KIND_STORE]         = { 1, 1 },
            [XISE_KIND_MULTIPLY]      = { 1, 2 },
            [XISE_KIND_WIDE_MULTIPLY] = { 2, 2 },
            [XISE_KIND_DIVIDE]        = { 34, 34 },
            [XISE_KIND_BRANCH]        = { 1, 1 },
            [XISE_KIND_JUMP]          = { 2, 2 },
            [XISE_KIND_DELAYED_JUMP]  = { 1, 1 },
            [XISE_KIND_CSR]           = { 4, 4 },
            [XISE_KIND_FRAME]         = { 1, 1 },
            [XISE_KIND_PRESENT]       = { 1, 1 },
            [XISE_KIND_MWORD]         = { 1, 2 },
            [XISE_KIND_ACC]           = { 1, 1 },
            [XISE_KIND_CRF]           = { 1, 1 },
            [XISE_KIND_CRF_MULTIPLY]  = { 15, 15 },
            [XISE_KIND_CRF_LOAD]      = { 1, 2 },
            [XISE_KIND_CRF_STORE]     = { 1, 1 },
        },
    },
};

const XiseCore *xise_core_find(const char *architecture, const char *name,
                               Error **errp)
{
    for (size_t i = 0; i < ARRAY_SIZE(cores); i++) {
        if (!strcmp(architecture, cores[i].architecture) &&
            !strcmp(name, cores[i].name)) {
            for (int n = 0; n < XISE_USER_INSNS; n++) {
                XiseCost *cost = &cores[i].cost[XISE_KIND_USER + n];

                cost->issue = MAX(xise_user_insns[n].cost.issue, 1);
                cost->latency = MAX(xise_user_insns[n].cost.latency,
                                    cost->issue);
            }
            return &cores[i];
        }
    }
    error_setg(errp, "the cycle model has no core '%s' for %s", name,
               architecture);
    return NULL;
}

const char *xise_kind_name(XiseKind kind)
{
    static const char *const names[XISE_KIND_COUNT] = {
        [XISE_KIND_OTHER]        = "other",
        [XISE_KIND_LOAD]         = "load",
        [XISE_KIND_STORE]        = "store",
        [XISE_KIND_MULTIPLY]     = "multiply",
        [XISE_KIND_DIVIDE]       = "divide",
        [XISE_KIND_BRANCH]       = "branch",
        [XISE_KIND_JUMP]         = "jump",
        [XISE_KIND_CSR]          = "csr",
        [XISE_KIND_DELAYED_JUMP] = "jump.d",
        [XISE_KIND_WIDE_MULTIPLY] = "mpyd",
        [XISE_KIND_FRAME]        = "frame",
        [XISE_KIND_MMUL]         = "mmul",
        [XISE_KIND_PRESENT]      = "present",
        [XISE_KIND_MWORD]        = "mword",
        [XISE_KIND_ACC]          = "acc",
        [XISE_KIND_CRF]          = "crf",
        [XISE_KIND_CRF_MULTIPLY] = "crf.mul",
        [XISE_KIND_CRF_LOAD]     = "crf.ld",
        [XISE_KIND_CRF_STORE]    = "crf.st",
        [XISE_KIND_MALU]         = "malu",
        [XISE_KIND_MALU_MOVE]    = "malu.mv",
        [XISE_KIND_USER]         = "user0", "user1", "user2", "user3",
                                   "user4", "user5", "user6", "user7",
    };

    return names[kind];
}

const char *xise_parameter_name(XiseParameter parameter)
{
    static const char *const names[XISE_PARAMETER_COUNT] = {
        [XISE_WAIT_STATES]    = "wait-states",
        [XISE_MMUL_CYCLES]    = "mmul-cycles",
        [XISE_MMUL_BITS]      = "mmul-bits",
        [XISE_CRF_UNALIGNED]  = "crf-unaligned",
        [XISE_LONG_IMMEDIATE] = "long-immediate",
        [XISE_BANK_CONFLICT]  = "bank-conflict",
        [XISE_OUTSIDE_BANKS]  = "outside-banks",
        [XISE_MALU_DIGIT]     = "malu-digit",
        [XISE_MALU_QUEUE]     = "malu-queue",
    };

    return names[parameter];
}

void xise_core_add_wait_states(XiseCore *core)
{
    static const XiseKind accesses[] = {
        XISE_KIND_LOAD, XISE_KIND_STORE,
        XISE_KIND_CRF_LOAD, XISE_KIND_CRF_STORE,
    };

    for (size_t i = 0; i < ARRAY_SIZE(accesses); i++) {
        core->cost[accesses[i]].issue += core->parameter[XISE_WAIT_STATES];
        core->cost[accesses[i]].latency += core->parameter[XISE_WAIT_STATES];
    }
}

static void wait_for_range(XiseTiming *t, unsigned first, unsigned last)
{
    for (unsigned reg = first; reg <= last; reg++) {
        xise_timing_wait(t, reg);
    }
}

void xise_timing_start_hidden(XiseTiming *t, XiseInsn insn)
{
    unsigned depth = t->core->parameter[XISE_MALU_QUEUE];

    switch (insn.hidden_sources) {
    case XISE_HIDDEN_TABLE:
        wait_for_range(t, XISE_REG_CRF + XISE_CRF_TABLE,
                       XISE_REG_CRF + XISE_CRF_REGS - 1);
        break;
    case XISE_HIDDEN_CONTROLS:
        wait_for_range(t, XISE_REG_BLOCK, XISE_REG_CARRY);
        break;
    case XISE_HIDDEN_COUNTER:
        wait_for_range(t, XISE_REG_BLOCK, XISE_REG_CARRY);
        /* fall through */
    case XISE_HIDDEN_MALU_IDLE:
        xise_timing_stall(t, xise_malu_queue_await_idle(&t->malu, t->now),
                          XISE_KIND_MALU);
        break;
    case XISE_HIDDEN_MALU_ROOM:
        xise_timing_stall(t,
                          xise_malu_queue_await_room(&t->malu, t->now, depth),
                          XISE_KIND_MALU);
        break;
    }
    t->ready[insn.hidden_dest] = t->now + t->core->cost[insn.kind].latency;
    t->writer[insn.hidden_dest] = insn.kind;
}

void xise_timing_delay_results(XiseTiming *t, unsigned cycles)
{
    uint64_t due = t->start + t->core->cost[t->kind].latency;

    for (unsigned reg = 0; reg < XISE_REG_COUNT; reg++) {
        if (t->writer[reg] == t->kind && t->ready[reg] == due) {
            t->ready[reg] += cycles;
        }
    }
    xise_timing_extend(t, cycles);
}

uint64_t xise_timing_instructions(const XiseTiming *t)
{
    uint64_t sum = 0;

    for (int kind = 0; kind < XISE_KIND_COUNT; kind++) {
        sum += t->tally[kind].instructions;
    }
    return sum;
}
