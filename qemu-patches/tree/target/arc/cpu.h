/*
 * The ARC EM core
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef ARC_CPU_H
#define ARC_CPU_H

#include "exec/cpu-defs.h"
#include "hw/core/cpu.h"
#include "hw/registerfields.h"
#include "machine/state.h"
#include "xise/state.h"
#include "xy.h"

#define TYPE_ARC_CPU "arc-cpu"
#define CPU_RESOLVING_TYPE TYPE_ARC_CPU

OBJECT_DECLARE_CPU_TYPE(ArcCPU, ArcCPUClass, ARC_CPU)

/* Whether this is the whole machine.  Otherwise it runs a process. */
#ifdef CONFIG_USER_ONLY
#define ARC_IS_MACHINE false
#else
#define ARC_IS_MACHINE true
#endif

enum {
    ARC_SYSCALL_NUMBER = 8,
    ARC_FIRST_SAVED = 13,
    ARC_THREAD_POINTER = 25,
    ARC_GP = 26,
    ARC_FP = 27,
    ARC_SP = 28,
    ARC_ILINK = 29,
    ARC_BLINK = 31,
    ARC_FIRST_WINDOW = 32,
    ARC_ACCL = 58,
    ARC_ACCH = 59,
    ARC_LP_COUNT = 60,
    ARC_REG_COUNT,
    /* A long immediate and the aligned pc, which are no entries of r[]. */
    ARC_LIMM = 62,
    ARC_PCL = 63,
};

enum {
    ARC_AUX_LP_START = 0x002,
    ARC_AUX_LP_END = 0x003,
    ARC_AUX_PC = 0x006,
    ARC_AUX_STATUS32 = 0x00a,
    ARC_AUX_CYCLES_LOW = 0x104,
    ARC_AUX_CYCLES_HIGH = 0x105,
    ARC_AUX_JLI_BASE = 0x290,
    ARC_AUX_LDI_BASE = 0x291,
    ARC_AUX_EI_BASE = 0x292,
    ARC_AUX_BTA = 0x412,
};

FIELD(STATUS32, H, 0, 1)    /* halt */
FIELD(STATUS32, E, 1, 4)    /* the lowest priority that may interrupt */
FIELD(STATUS32, AE, 5, 1)   /* in an exception's handler */
FIELD(STATUS32, DE, 6, 1)   /* in the delay slot of a taken jump */
FIELD(STATUS32, U, 7, 1)    /* in user mode */
FIELD(STATUS32, V, 8, 1)
FIELD(STATUS32, C, 9, 1)
FIELD(STATUS32, N, 10, 1)
FIELD(STATUS32, Z, 11, 1)
FIELD(STATUS32, L, 12, 1)   /* the zero-overhead loop is off */
FIELD(STATUS32, DZ, 13, 1)  /* a division by zero traps */
FIELD(STATUS32, SC, 14, 1)  /* the stack's limits are checked */
FIELD(STATUS32, ES, 15, 1)  /* in an instruction that ei_s runs */
FIELD(STATUS32, AD, 19, 1)  /* misaligned accesses work */
FIELD(STATUS32, US, 20, 1)  /* user mode may sleep */
FIELD(STATUS32, IE, 31, 1)  /* interrupts are enabled */

/* At each of these exceptions, pc is the address of the instruction. */
enum {
    ARC_EXCP_SYSCALL,
    ARC_EXCP_BREAKPOINT,
    ARC_EXCP_ILLEGAL,
    ARC_EXCP_RAISED,        /* on the machine: see ArcMachine.raised */
};

/* __builtin_trap() is trap_s with this number. */
#define ARC_BUILTIN_TRAP 5

/* Why an instruction is illegal.  Some come with the number noted here. */
typedef enum ArcRefusal {
    ARC_LEGAL,
    ARC_RESERVED,
    ARC_RESERVED_APEX,      /* the sub-opcode among those with three operands */
    ARC_TRAP,
    ARC_PRIVILEGED,
    ARC_PRIVILEGED_AUX,     /* the auxiliary register */
    ARC_PRIVILEGED_ILINK,
    ARC_ABSENT_CONDITION,   /* the condition */
    ARC_ABSENT_REGISTER,    /* the register */
    ARC_BAD_DESTINATION,    /* the register */
    ARC_BAD_PAIR,           /* its first register */
    ARC_BAD_UPDATE,
    ARC_DELAYED_LIMM,
    ARC_LIMM_IN_SLOT,
    ARC_JUMP_IN_SLOT,
    ARC_ABSENT_AUX,         /* the auxiliary register */
    ARC_READ_ONLY_AUX,      /* the auxiliary register */
    ARC_ABSENT_ACCUMULATOR,
    ARC_ABSENT_EXTENSION,
    ARC_APEX_CONDITION,
    ARC_APEX_FLAGS,
    ARC_BAD_UNIT_REGISTER,  /* the operand: 0, 1 or 2 for a, b or c */
    ARC_BAD_U6,
    ARC_BAD_INDEX,          /* the index */
    ARC_BAD_CONSTANT,
    ARC_BAD_SOURCE_IN_A,
    ARC_ABSENT_WINDOW,      /* the window, here and in the next five */
    ARC_WINDOW_IN_ENCODING,
    ARC_WINDOW_AS_ADDRESS,
    ARC_WINDOW_IN_PAIR,
    ARC_WINDOW_READ_IN_A,
    ARC_BAD_AGU_MODE,
    ARC_REFUSAL_COUNT,
} ArcRefusal;

/* Whether the instruction at pc is in a delay slot, and of what. */
typedef enum ArcSlot {
    ARC_SLOT_NONE,
    ARC_SLOT_NOT_TAKEN,
    ARC_SLOT_JUMP,          /* bta comes next */
    ARC_SLOT_CALL,          /* the same, and blink points past the slot */
    ARC_SLOT_INDEXED,       /* the same for ei_s, on the machine */
} ArcSlot;

typedef struct CPUArchState {
    uint32_t r[ARC_REG_COUNT];
    uint32_t pc;

    uint32_t zf;            /* Z is set if this is zero */
    uint32_t nf;            /* N is bit 31 */
    uint32_t cf;            /* C, as 0 or 1 */
    uint32_t vf;            /* V is bit 31 */

    uint32_t slot;          /* an ArcSlot */
    uint32_t bta;
    uint32_t lp_start;
    uint32_t lp_end;

    uint32_t jli_base;
    uint32_t ldi_base;
    uint32_t ei_base;

    ArcMachine machine;

    XiseState xise;
} CPUArcState;

struct ArchCPU {
    CPUState parent_obj;

    CPUNegativeOffsetState neg;
    CPUArcState env;

    XiseConfig xise;
    bool has_accumulator;
    uint32_t bank_size[ARC_BANK_COUNT];

    /* The level of its one interrupt input.  Any thread may set it. */
    bool uart_line;
};

struct ArcCPUClass {
    CPUClass parent_class;

    DeviceRealize parent_realize;
    DeviceReset parent_reset;
};

#include "exec/cpu-all.h"

static inline bool arc_has_register(unsigned reg)
{
    return reg <= ARC_BLINK || (reg >= ARC_ACCL && reg <= ARC_LP_COUNT);
}

/* pcl, the base of branch offsets and pc-relative operands. */
static inline uint32_t arc_pcl(uint32_t pc)
{
    return pc & ~3;
}

/* Whether falling through to @pc ends an iteration of a zero-overhead loop. */
static inline bool arc_is_loop_end(const CPUArcState *env, uint32_t pc)
{
    return pc == env->lp_end &&
           !(ARC_IS_MACHINE && env->machine.mode & R_STATUS32_L_MASK);
}

uint32_t arc_get_status32(const CPUArcState *env);

/* Take Z, N, C and V from @status32, which is all that a process may set. */
void arc_set_flags(CPUArcState *env, uint32_t status32);

/* Go on after the instruction at pc, which is no jump and has @length bytes. */
void arc_step_over(CPUArcState *env, unsigned length);

/* Record why the running instruction traps, for the report. */
void arc_note_refusal(CPUArcState *env, ArcRefusal reason, uint32_t number);

/* Raise an illegal-instruction exception from the helper that @ra calls. */
G_NORETURN void arc_refuse(CPUArcState *env, ArcRefusal reason, uint32_t number,
                           uintptr_t ra);

void arc_translate_init(void);

#define ARC_GDB_CORE_REGS 36
int arc_gdb_read_register(CPUState *cs, GByteArray *buffer, int n);
int arc_gdb_write_register(CPUState *cs, uint8_t *buffer, int n);
void arc_gdb_add_auxiliary(CPUState *cs);

#define MMU_USER_IDX 0

static inline int cpu_mmu_index(CPUArcState *env, bool ifetch)
{
    return MMU_USER_IDX;
}

/* An instruction with a long immediate. */
#define ARC_MAX_LENGTH 8

FIELD(TB_FLAGS, SLOT, 0, 3)
/* These bits of status32 have the same places in a block's flags. */
#define ARC_TB_MODE_BITS                                            \
    (R_STATUS32_U_MASK | R_STATUS32_DZ_MASK | R_STATUS32_SC_MASK |  \
     R_STATUS32_AD_MASK | R_STATUS32_US_MASK)
/* Half of lp_end - lp_start, or 0 if that does not fit. */
FIELD(TB_FLAGS, LOOP_SIZE, 21, 11)

/*
 * If a zero-overhead loop ends in a block's page, the block is translated for
 * that loop, with lp_end in cs_base.  Only the loop's last instruction then
 * needs code for the loop.  QEMU chains blocks only within a page, so chained
 * blocks always agree on the loop.
 */
static inline void cpu_get_tb_cpu_state(CPUArcState *env, target_ulong *pc,
                                        target_ulong *cs_base, uint32_t *flags)
{
    uint32_t size = (env->lp_end - env->lp_start) / 2;

    *pc = env->pc;
    *cs_base = 0;
    *flags = FIELD_DP32(0, TB_FLAGS, SLOT, env->slot);
    if (ARC_IS_MACHINE) {
        *flags |= env->machine.mode & ARC_TB_MODE_BITS;
        if (env->machine.mode & R_STATUS32_L_MASK) {
            return;
        }
    }
    if (env->lp_end - (env->pc & TARGET_PAGE_MASK) <
        TARGET_PAGE_SIZE + ARC_MAX_LENGTH) {
        *cs_base = env->lp_end;
        if (size < BIT(R_TB_FLAGS_LOOP_SIZE_LENGTH)) {
            *flags = FIELD_DP32(*flags, TB_FLAGS, LOOP_SIZE, size);
        }
    }
}

#endif
