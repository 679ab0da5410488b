/*
 * The descriptor of a unit: all that the emulator knows of one extension
 *
 * The decoders, the cycle model, the observer, the GDB stub, the CPUs'
 * properties and xise-run all work from these tables.  xise/units/present.c is
 * a short example.  Each table ends with an entry whose name is NULL.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_UNIT_H
#define XISE_UNIT_H

#include "cpu.h"
#include "qapi/qmp/json-writer.h"

#ifdef TARGET_ARC
#define XISE_THIS_ARCHITECTURE  XISE_ARC
#define XISE_ARCHITECTURE_NAME  "ARC"
#else
#define XISE_THIS_ARCHITECTURE  (XISE_RV32 | XISE_RV64)
#define XISE_ARCHITECTURE_NAME  "RISC-V"
#endif

typedef struct XiseUnit XiseUnit;

/* *** State *** */

/* On ARC, a unit's CSR is the auxiliary register at this plus its number. */
#define XISE_AUX_OF_CSRS 0xfffff000u

/*
 * One register, or an array whose elements are called NAME0, NAME1 and so on.
 * It is zero at reset but for its one_bits, and GDB and the trace show it.
 */
typedef struct XiseRegisterSet {
    const char *name;
    size_t offset;          /* in XiseState */
    unsigned bytes;         /* of one register, in 32-bit words, lowest first */
    unsigned count;         /* 0 if it is no array */
    bool starts_with_zero;  /* element 0 is hardwired to zero, and not shown */

    /*
     * A control register is one word, and has one of these numbers.  An array
     * takes consecutive numbers.
     */
    uint16_t csr;
    uint16_t aux;           /* of an auxiliary register of ARC that is no CSR */
    bool is_arc_only;
    uint32_t zero_bits;     /* these always read as zero */
    uint32_t one_bits;      /* these always read as one, even among those */
    uint32_t clear_only;    /* software can clear these, but not set them */
    unsigned zero_tail;     /* so many last elements always read as zero */

    /* The unit orders the accesses itself, so the scoreboard ignores them. */
    bool is_untimed;
    /* The scoreboard treats it and this other register as one. */
    struct XiseRegisterSet *timed_as;

    /*
     * Its slot in the scoreboard, set at start-up.  An array that operands
     * index has a slot for each element, and any other array only one.
     */
    uint8_t slot;
} XiseRegisterSet;

/* The first members of a XiseRegisterSet, for @MEMBER of XiseState. */
#define XISE_REGISTER(NAME, MEMBER)                         \
    .name = NAME, .offset = offsetof(XiseState, MEMBER),    \
    .bytes = sizeof_field(XiseState, MEMBER)
#define XISE_REGISTER_ARRAY(NAME, MEMBER)                   \
    XISE_REGISTER(NAME, MEMBER[0]),                         \
    .count = sizeof_field(XiseState, MEMBER) /              \
             sizeof_field(XiseState, MEMBER[0])

/* Stands for the target's integer registers in XiseOp.operand. */
extern XiseRegisterSet xise_integer_registers;
#define XISE_INTEGER (&xise_integer_registers)

/* c0 to c31, which users' instructions can name too. */
extern XiseRegisterSet *const xise_crf_file;

/* *** Instructions *** */

/*
 * The fixed bits of a RISC-V encoding.  The operands D, S and T are in rd, rs1
 * and rs2, U in rs3, and V in funct2:funct3.  Bits that belong to no operand
 * must match, so an unused register field must be zero.
 */
#define XISE_CUSTOM(NUMBER, FUNCT3, FUNCT7) \
    ((FUNCT7) << 25 | (FUNCT3) << 12 | XISE_CUSTOM_##NUMBER)
enum {
    XISE_CUSTOM_0 = 0x0b,
    XISE_CUSTOM_1 = 0x2b,
    XISE_CUSTOM_2 = 0x5b,
    XISE_CUSTOM_3 = 0x7b,
};

/* An ARC encoding.  D, S and T are in a, b and c, or for 2OP in b and c. */
typedef struct XiseApex {
    enum {
        XISE_NOT_ON_ARC, XISE_APEX_NOP, XISE_APEX_2OP, XISE_APEX_3OP,
    } syntax;
    uint8_t sub_opcode;
} XiseApex;

typedef enum XiseUseOfD {
    XISE_WRITES_D,
    XISE_UPDATES_D,         /* it is read and written */
    XISE_READS_D,           /* it is only another source */
} XiseUseOfD;

typedef enum XiseImmediate {
    XISE_IMM_NONE,
    /* An index below index_count: funct7 on RISC-V, and a u6 on ARC. */
    XISE_IMM_INDEX,
    /*
     * An offset that is added to S.  RISC-V has it as in a load, or as in a
     * store if there is a T.  ARC has a u6, and then T is in a.
     */
    XISE_IMM_OFFSET,
    /* Five bits in the place of V.  ARC has no room for them, and gives 0. */
    XISE_IMM_V,
    /* Five bits in the place of T.  ARC has a u6, which must be below 32. */
    XISE_IMM_T,
} XiseImmediate;

/*
 * Run an instruction that cannot fault.  @s and @t are the values of S and T
 * if those are integer registers.  The result goes to D if that is one.
 */
typedef uint32_t XiseCompute(XiseState *xise, XiseOperation operation,
                             uint32_t s, uint32_t t);

/*
 * Run an instruction that may fault.  @integer has its integer sources by
 * XiseField, with any offset added, and gets an integer result.  A memory fault
 * leaves through @ra.  If the instruction is illegal, return xise_refuse().
 */
typedef bool XiseExecute(CPUArchState *env, XiseOperation operation,
                         uint64_t *integer, uintptr_t ra);

/*
 * Follow secrets through an instruction that is about to run on @xise.  Report
 * its leaks, update xise_secrets, and return the secret bits of an integer
 * result.  @integer has the integer sources by XiseField, without any offset.
 */
struct XiseValue;
typedef uint32_t XiseTrack(const XiseState *xise, XiseOperation operation,
                           const struct XiseValue *integer);

typedef struct XiseOp {
    const char *name;       /* on ARC, with "_" for "." */
    uint32_t riscv;
    XiseApex apex;

    /* By XiseField: XISE_INTEGER, an array of the unit, or NULL if unused. */
    XiseRegisterSet *operand[XISE_FIELDS];
    XiseUseOfD use_of_d;
    /* For execute(), an integer operand is an address unless this is set. */
    bool is_data[XISE_INTEGER_FIELDS];
    /* Another unit whose registers it names, and which must be on too. */
    const XiseUnit *also_needs;
    XiseImmediate immediate;
    const char *index_name; /* for messages, as in "lane" */
    unsigned index_count;

    /* Its cycles, and the implicit source and result for the scoreboard. */
    const XiseRow *row;
    XiseRegisterSet *reads, *writes;
    /* Optional: stall the core for anything else that it needs. */
    void (*wait)(XiseState *xise, const struct XiseOp *op);

    /* One of these two.  With neither, the encoding is only set aside. */
    XiseCompute *compute;
    XiseExecute *execute;
    XiseTrack *track;

    /* Set at start-up. */
    const XiseUnit *unit;
    uint8_t number;
} XiseOp;

/* *** The unit *** */

/* A property of the CPU that sizes the unit's hardware. */
typedef struct XiseOption {
    const char *name;
    uint8_t standard, least, most;
} XiseOption;

/* A way in which the unit's time depends on a secret, for --check-ct. */
typedef struct XiseLeak {
    const char *name;       /* in --json */
    const char *title, *cause;
} XiseLeak;

struct XiseUnit {
    /* The extension's name, which is also the CPU's property. */
    const char *name;
    unsigned targets;

    /* All the rest is optional. */
    XiseRegisterSet *registers;
    XiseRow *rows;
    XiseParameter *parameters;
    XiseOp *ops;
    XiseOption option;
    XiseLeak leak;

    /* Fill in the tables, before anything reads them. */
    void (*init)(void);
    /* Finish them for a CPU with these properties, which may lack the unit. */
    bool (*realize)(const XiseConfig *config, Error **errp);
    /* Add members to the report for xise-run, at the end of a program. */
    void (*report)(JSONWriter *json, XiseState *xise);
    /* Copy the counts that it reports, which a reset has just cleared. */
    void (*keep_counts)(XiseState *xise, const XiseState *before);
    /* Add members to the report's description of a fault. */
    void (*report_fault)(JSONWriter *json, const XiseState *xise);

    unsigned number;        /* set at start-up */
};

#define XISE_DECLARE_UNIT(NAME, TYPE) \
    extern XiseUnit xise_##NAME##_unit;
XISE_UNITS(XISE_DECLARE_UNIT)

/* *** Using the descriptors *** */

#define XISE_MAX_OPS 128

extern const XiseUnit *xise_units[XISE_UNIT_COUNT];

/* Every op that can run, by its number.  NULL ends the list. */
extern const XiseOp *xise_ops[XISE_MAX_OPS + 1];

/* The slots of the control registers that ops write.  0 ends the list. */
extern uint8_t xise_control_slots[];

/* For a unit's realize(): let @op run, or put @set into the scoreboard. */
void xise_add_op(XiseOp *op);
void xise_give_slots(XiseRegisterSet *set, bool is_indexed);

/* Loop over one of the tables, which may be NULL. */
#define XISE_FOR_EACH(ENTRY, TABLE) \
    for (__auto_type ENTRY = (TABLE); ENTRY && ENTRY->name; ENTRY++)

static inline const XiseOp *xise_op(XiseOperation operation)
{
    return xise_ops[operation.op];
}

static inline bool xise_has(const XiseConfig *config, const XiseUnit *unit)
{
    return config->has_unit[unit->number];
}

static inline bool xise_can_run(const XiseConfig *config, const XiseOp *op)
{
    return xise_has(config, op->unit) &&
           (!op->also_needs || xise_has(config, op->also_needs));
}

static inline bool xise_reads_integer(const XiseOp *op, XiseField field)
{
    return op->operand[field] == XISE_INTEGER &&
           (field != XISE_D || op->use_of_d != XISE_WRITES_D);
}

static inline bool xise_writes_integer(const XiseOp *op)
{
    return op->operand[XISE_D] == XISE_INTEGER && op->use_of_d != XISE_READS_D;
}

static inline void *xise_register_in(XiseState *xise,
                                     const XiseRegisterSet *set, unsigned index)
{
    return (char *)xise + set->offset + index * set->bytes;
}

/* The caller frees it. */
char *xise_register_name(const XiseRegisterSet *set, unsigned index);

/* The number of a set's first control register on each architecture, or 0. */
static inline uint32_t xise_riscv_number(const XiseRegisterSet *set)
{
    return set->is_arc_only ? 0 : set->csr;
}

static inline uint32_t xise_arc_number(const XiseRegisterSet *set)
{
    return set->csr ? XISE_AUX_OF_CSRS + set->csr : set->aux;
}

/* Leave the reason why the running instruction is illegal.  Returns false. */
G_GNUC_PRINTF(2, 3) bool xise_refuse(XiseState *xise, const char *format, ...);

#endif
