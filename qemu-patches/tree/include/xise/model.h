/*
 * The numbers of the cycle model: its cores, rows and parameters
 *
 * docs/isa.md defines the standard values.  xise/model.c has those of the
 * base instruction sets, and each unit brings its own.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_MODEL_H
#define XISE_MODEL_H

/* The instruction sets, as the bits of a set. */
enum {
    XISE_RV32 = 1,
    XISE_RV64 = 2,
    XISE_ARC = 4,
    XISE_ALL_TARGETS = XISE_RV32 | XISE_RV64 | XISE_ARC,
};

enum { XISE_E2, XISE_I5, XISE_EM, XISE_CORE_COUNT };

/*
 * An instruction's kind is the number of its row.  The units' rows are
 * numbered after these when QEMU starts.
 */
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
    XISE_KIND_FRAME,    /* enter_s and leave_s, without their registers */
    XISE_BASE_KINDS,
} XiseKind;

/* The same for the parameters. */
enum {
    XISE_WAIT_STATES,       /* added to each access to ordinary memory */
    XISE_LONG_IMMEDIATE,    /* added to an ARC instruction that has one */
    XISE_BASE_PARAMETERS,
};

/* Array sizes.  An assertion fails at start-up if the units need more. */
#define XISE_MAX_KINDS      48
#define XISE_MAX_PARAMETERS 16

typedef struct XiseCost {
    uint32_t issue;     /* cycles until the next instruction can start */
    uint32_t latency;   /* cycles from the start until the result is ready */
} XiseCost;

#define XISE_ON_EVERY_CORE(ISSUE, LATENCY) \
    { [0 ... XISE_CORE_COUNT - 1] = { ISSUE, LATENCY } }

/* A number of the model that is not the cost of a row. */
typedef struct XiseParameter {
    const char *name;
    uint32_t standard;
    /* The range that a model file may choose from, unless it is a rate. */
    uint32_t least, most;
    /* If this is not 0, the parameter is a rate: standard / divisor. */
    uint32_t divisor;
    /* Where it has an effect.  A unit's parameter gets those of its unit. */
    unsigned targets;

    unsigned number;    /* set by xise_model_add_parameter() */
} XiseParameter;

/* A class of instructions that cost the same. */
typedef struct XiseRow {
    const char *name;
    XiseCost cost[XISE_CORE_COUNT];     /* on e2, i5 and em */
    /* The instruction makes one access, and so pays the wait states. */
    bool accesses_memory;
    /*
     * If set, the row has no fixed cost.  The instruction adds its cycles as
     * it runs, at this rate.
     */
    const XiseParameter *rate;

    XiseKind kind;      /* set by xise_model_add_row() */
} XiseRow;

/* One core's values, indexed by XiseRow.kind and XiseParameter.number. */
typedef struct XiseCore {
    const char *architecture;
    const char *name;
    XiseCost cost[XISE_MAX_KINDS];
    uint32_t parameter[XISE_MAX_PARAMETERS];
    uint32_t divisor[XISE_MAX_PARAMETERS];
} XiseCore;

extern XiseCore xise_cores[XISE_CORE_COUNT];
extern const XiseRow *xise_rows[XISE_MAX_KINDS];
extern const XiseParameter *xise_parameters[XISE_MAX_PARAMETERS];
extern unsigned xise_row_count, xise_parameter_count;

/* Build the model at start-up: first the base, then what the units add. */
void xise_model_add_base(void);
void xise_model_add_row(XiseRow *row);
void xise_model_add_parameter(XiseParameter *parameter);

const XiseCore *xise_core_find(const char *architecture, const char *name,
                               Error **errp);

/* Add @core's wait states to each of its rows that accesses memory. */
void xise_core_add_wait_states(XiseCore *core);

static inline uint32_t xise_parameter(const XiseCore *core,
                                      const XiseParameter *parameter)
{
    return core->parameter[parameter->number];
}

#endif
