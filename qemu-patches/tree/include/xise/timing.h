/*
 * The cycle counter of an in-order core, shared by all targets
 *
 * A scoreboard holds the cycle at which each register is ready.  An
 * instruction starts when the previous one has used its issue cycles and all
 * its sources are ready.  The cycles that it waits are stalls.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_TIMING_H
#define XISE_TIMING_H

#include "xise/model.h"

/*
 * The slots of the scoreboard.  A target numbers its own registers from 1 to
 * XISE_FIRST_UNIT_SLOT - 1, and the units get the rest at start-up.
 * XISE_REG_NONE is always ready.
 */
enum {
    XISE_REG_NONE = 0,
    XISE_FIRST_UNIT_SLOT = 64,
    XISE_MAX_SLOTS = 112,
};

/* A cycle that is never reached. */
#define XISE_NEVER UINT64_MAX

#define XISE_MAX_SOURCES 4

/* What an instruction waits for, apart from its listed sources. */
typedef enum XiseWait {
    XISE_WAIT_NONE,
    XISE_WAIT_PAIRS,        /* the slot after each source */
    XISE_WAIT_CONTROLS,     /* all state that a control register shows */
    XISE_WAIT_COUNTER,      /* the same, and an idle coprocessor */
    XISE_WAIT_OP,           /* plus an op's number: its function wait() */
} XiseWait;

/*
 * What the model needs to know of an instruction.  The translator fills it
 * in once, and generated code passes it on as a 64-bit constant.
 */
typedef union XiseInsn {
    struct {
        uint8_t source[XISE_MAX_SOURCES];
        uint8_t dest;
        uint8_t kind;
        uint8_t second_dest;
        uint8_t wait;       /* a XiseWait */
    };
    uint64_t bits;
} XiseInsn;

QEMU_BUILD_BUG_ON(sizeof(XiseInsn) != sizeof(uint64_t));

typedef struct XiseTally {
    uint64_t instructions;
    uint64_t cycles;
} XiseTally;

typedef struct XiseState XiseState;

typedef struct XiseCoprocessorUse {
    uint64_t cycles;        /* in which it was busy */
    uint64_t slice_cycles;  /* the same, each weighted by the slices in use */
} XiseCoprocessorUse;

/* A unit that goes on working while the core runs later instructions. */
typedef struct XiseCoprocessor {
    /* Stall the core until the unit has finished all its work. */
    void (*await_idle)(XiseState *xise);
    /* The totals of the work that has started by the current cycle. */
    XiseCoprocessorUse (*use)(XiseState *xise);
} XiseCoprocessor;

typedef struct XiseTiming {
    /* The instruction that started last, with the cycle of its start. */
    uint64_t pc;
    uint64_t start;
    XiseKind kind;

    /* The cycle at which it has used its issue cycles. */
    uint64_t now;

    /*
     * The stalls and the cycles of all kinds add up to @now.  @tally lacks what
     * is counted in batches, so read it through xise_tally().
     */
    uint64_t stalls;
    XiseTally tally[XISE_MAX_KINDS];

    /* The scoreboard, with the kind of each register's last writer. */
    uint64_t ready[XISE_MAX_SLOTS];
    uint8_t writer[XISE_MAX_SLOTS];
    /* The kind of the instruction that caused the last stall, for profiles. */
    XiseKind stall_cause;

    /* The part of those cycles that accesses to XY memory have added. */
    uint64_t bank_cycles;

    /* NULL until a coprocessor is given work. */
    const XiseCoprocessor *coprocessor;

    /* On the whole machine: when the next XiseAlarm is due. */
    uint64_t alarm;
    /* The cycles, within those of wfi or sleep, in which the core slept. */
    uint64_t asleep;

    /* What software has added to its counters, by writing to them. */
    uint64_t cycles_bias;
    uint64_t instructions_bias;

    /* NULL if cycles are not counted. */
    const XiseCore *core;
} XiseTiming;

/* Add issue cycles to the current instruction. */
static inline void xise_timing_extend(XiseTiming *t, uint64_t cycles)
{
    t->now += cycles;
    t->tally[t->kind].cycles += cycles;
}

/* The same, and delay its result in @dest by as many cycles. */
static inline void xise_timing_delay(XiseTiming *t, unsigned dest,
                                     unsigned cycles)
{
    xise_timing_extend(t, cycles);
    t->ready[dest] += cycles;
    t->ready[XISE_REG_NONE] = 0;
}

static inline void xise_timing_stall(XiseTiming *t, uint64_t until,
                                     XiseKind cause)
{
    if (unlikely(until > t->now)) {
        t->stalls += until - t->now;
        t->stall_cause = cause;
        t->now = until;
    }
}

/* Before xise_timing_start(): the instruction has @reg as a source. */
static inline void xise_timing_wait(XiseTiming *t, unsigned reg)
{
    xise_timing_stall(t, t->ready[reg], t->writer[reg]);
}

/* After it: the instruction has @reg as a destination. */
static inline void xise_timing_write(XiseTiming *t, unsigned reg)
{
    t->ready[reg] = t->start + t->core->cost[t->kind].latency;
    t->writer[reg] = t->kind;
}

/* Start an instruction, which has waited for its sources. */
static inline void xise_timing_start(XiseTiming *t, uint64_t pc, XiseKind kind)
{
    t->start = t->now;
    t->pc = pc;
    t->kind = kind;
    t->tally[kind].instructions++;
    xise_timing_extend(t, t->core->cost[kind].issue);
}

/* The current instruction is a taken branch, which costs as much as a jump. */
static inline void xise_timing_take_branch(XiseTiming *t)
{
    const XiseCost *cost = t->core->cost;
    uint32_t paid = cost[XISE_KIND_BRANCH].issue;

    xise_timing_extend(t, MAX(cost[XISE_KIND_JUMP].issue, paid) - paid);
}

#endif
