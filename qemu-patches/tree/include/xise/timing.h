/*
 * The xise cycle model, shared by all targets
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_TIMING_H
#define XISE_TIMING_H

#include "xise/crf.h"
#include "xise/malu-queue.h"

#define XISE_USER_INSNS 8

/* The rows of the model. */
typedef enum XiseKind {
    XISE_KIND_OTHER,
    XISE_KIND_LOAD,
    XISE_KIND_STORE,
    XISE_KIND_MULTIPLY,
    XISE_KIND_DIVIDE,
    XISE_KIND_BRANCH,   /* not taken, until xise_timing_take_branch() */
    XISE_KIND_JUMP,
    XISE_KIND_CSR,
    XISE_KIND_DELAYED_JUMP,
    XISE_KIND_WIDE_MULTIPLY,
    XISE_KIND_FRAME,    /* enter_s and leave_s, before their registers */
    XISE_KIND_MMUL,     /* the unit adds its cycles as it runs */
    XISE_KIND_PRESENT,
    XISE_KIND_MWORD,
    XISE_KIND_ACC,      /* shacc and rsacc */
    XISE_KIND_CRF,
    XISE_KIND_CRF_MULTIPLY,
    XISE_KIND_CRF_LOAD,
    XISE_KIND_CRF_STORE,
    XISE_KIND_MALU,     /* joining the queue */
    XISE_KIND_MALU_MOVE,
    XISE_KIND_USER,     /* the first of XISE_USER_INSNS */
    XISE_KIND_COUNT = XISE_KIND_USER + XISE_USER_INSNS,
} XiseKind;

/*
 * A target numbers its registers from 1 to XISE_REG_CRF - 1, and those of the
 * extensions follow.  XISE_REG_NONE is always ready, even after a write to it.
 */
enum {
    XISE_REG_NONE = 0,
    XISE_REG_CRF = 64,
    XISE_REG_ACC = XISE_REG_CRF + XISE_CRF_REGS,
    /* These are never late on the standard cores. */
    XISE_REG_BLOCK,
    XISE_REG_INVERSE_BLOCK,
    XISE_REG_KEY,
    XISE_REG_CARRY,
    XISE_REG_HI_LO,
    XISE_REG_COUNT,
};

/* A cycle that is not reached. */
#define XISE_NEVER UINT64_MAX

#define XISE_MAX_SOURCES 4

/* Sources that are too many to list. */
typedef enum XiseHiddenSources {
    XISE_HIDDEN_NONE,
    XISE_HIDDEN_TABLE,      /* the CRF's lookup table */
    XISE_HIDDEN_CONTROLS,   /* whatever a control register may show */
    XISE_HIDDEN_COUNTER,    /* the same, and the end of the MALU's work */
    XISE_HIDDEN_MALU_IDLE,  /* only that */
    XISE_HIDDEN_MALU_ROOM,  /* a place in its queue */
} XiseHiddenSources;

/*
 * What the model needs to know of an instruction.  The translator fills it
 * in once, and generated code passes it on as a constant.
 */
typedef union XiseInsn {
    struct {
        uint8_t source[XISE_MAX_SOURCES];
        uint8_t dest;
        uint8_t kind;
        uint8_t hidden_dest;
        uint8_t hidden_sources;     /* a XiseHiddenSources */
    };
    uint64_t bits;
} XiseInsn;

QEMU_BUILD_BUG_ON(sizeof(XiseInsn) != sizeof(uint64_t));

typedef struct XiseCost {
    uint32_t issue;     /* cycles that nothing overlaps */
    uint32_t latency;   /* cycles from the start until the result is ready */
} XiseCost;

/* The numbers of the model that are no row's.  Most count cycles. */
typedef enum XiseParameter {
    XISE_WAIT_STATES,       /* of an access to ordinary memory */
    XISE_MMUL_CYCLES,       /* for so many... */
    XISE_MMUL_BITS,         /* ...bits of a product */
    XISE_CRF_UNALIGNED,
    XISE_LONG_IMMEDIATE,
    XISE_BANK_CONFLICT,
    XISE_OUTSIDE_BANKS,
    XISE_MALU_DIGIT,        /* the bits of a factor that it takes a cycle */
    XISE_MALU_QUEUE,        /* the operations that can wait */
    XISE_PARAMETER_COUNT,
} XiseParameter;

typedef struct XiseCore {
    const char *architecture;
    const char *name;
    XiseCost cost[XISE_KIND_COUNT];
    uint32_t parameter[XISE_PARAMETER_COUNT];
} XiseCore;

typedef struct XiseTally {
    uint64_t instructions;
    uint64_t cycles;
} XiseTally;

typedef struct XiseTiming {
    /* The instruction that started last. */
    uint64_t pc;
    uint64_t start;
    XiseKind kind;

    /* The cycle at which it has used its issue cycles. */
    uint64_t now;
    uint64_t ready[XISE_REG_COUNT];
    /* The kind of each register's last writer, and of the last one awaited. */
    uint8_t writer[XISE_REG_COUNT];
    XiseKind stall_cause;

    /* The cycles of all kinds and the stalls add up to @now. */
    XiseTally tally[XISE_KIND_COUNT];
    uint64_t stalls;

    /* The part of those cycles that window operands have added. */
    uint64_t bank_cycles;

    XiseMaluQueue malu;

    /* The cycle at which a machine's timer is due. */
    uint64_t alarm;

    /* What software has added to its counters, by writing to them. */
    uint64_t cycles_bias;
    uint64_t instructions_bias;

    /* NULL if cycles are not counted. */
    const XiseCore *core;
} XiseTiming;

const XiseCore *xise_core_find(const char *architecture, const char *name,
                               Error **errp);
const char *xise_kind_name(XiseKind kind);
const char *xise_parameter_name(XiseParameter parameter);

/* Give the rows that access memory once the wait states of @core. */
void xise_core_add_wait_states(XiseCore *core);

/* The number of instructions that have started. */
uint64_t xise_timing_instructions(const XiseTiming *t);

/* Give the current instruction more issue cycles. */
static inline void xise_timing_extend(XiseTiming *t, uint64_t cycles)
{
    t->now += cycles;
    t->tally[t->kind].cycles += cycles;
}

/* The same, and its result in @dest is ready as much later. */
static inline void xise_timing_delay(XiseTiming *t, unsigned dest,
                                     unsigned cycles)
{
    xise_timing_extend(t, cycles);
    t->ready[dest] += cycles;
    t->ready[XISE_REG_NONE] = 0;
}

/* The same for whatever it writes, where the caller does not know that. */
void xise_timing_delay_results(XiseTiming *t, unsigned cycles);

static inline bool xise_timing_alarm_is_due(const XiseTiming *t)
{
    return t->now >= t->alarm;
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

/* Before xise_timing_start(): the instruction has @reg as a further source. */
static inline void xise_timing_wait(XiseTiming *t, unsigned reg)
{
    xise_timing_stall(t, t->ready[reg], t->writer[reg]);
}

/* After it: the instruction has @reg as a further destination. */
static inline void xise_timing_write(XiseTiming *t, unsigned reg)
{
    t->ready[reg] = t->start + t->core->cost[t->kind].latency;
    t->writer[reg] = t->kind;
}

/* The rarely used members of @insn: these wait, and then write. */
void xise_timing_start_hidden(XiseTiming *t, XiseInsn insn);

/* Start an instruction as soon as the core is free and its sources ready. */
static inline QEMU_ALWAYS_INLINE
void xise_timing_start(XiseTiming *t, uint64_t pc, XiseInsn insn)
{
#pragma GCC unroll 4
    for (int i = 0; i < XISE_MAX_SOURCES; i++) {
        xise_timing_wait(t, insn.source[i]);
    }
    if (unlikely(insn.hidden_sources | insn.hidden_dest)) {
        xise_timing_start_hidden(t, insn);
    }
    t->start = t->now;
    t->pc = pc;
    t->kind = insn.kind;
    xise_timing_write(t, insn.dest);
    t->ready[XISE_REG_NONE] = 0;
    t->tally[insn.kind].instructions++;
    xise_timing_extend(t, t->core->cost[insn.kind].issue);
}

/* The current instruction is a branch, and is taken: it costs as a jump. */
static inline void xise_timing_take_branch(XiseTiming *t)
{
    const XiseCost *cost = t->core->cost;
    uint32_t paid = cost[XISE_KIND_BRANCH].issue;

    xise_timing_extend(t, MAX(cost[XISE_KIND_JUMP].issue, paid) - paid);
}

#endif
