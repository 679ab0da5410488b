/*
 * What the core has only on the whole machine
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef ARC_MACHINE_STATE_H
#define ARC_MACHINE_STATE_H

#include "hw/registerfields.h"

#define ARC_RESET_VECTOR_BASE 0x80000000

typedef enum ArcVector {
    ARC_VECTOR_MEMORY_ERROR = 1,
    ARC_VECTOR_INSTRUCTION_ERROR = 2,
    ARC_VECTOR_MACHINE_CHECK = 3,
    ARC_VECTOR_PROTECTION = 6,
    ARC_VECTOR_PRIVILEGE = 7,
    ARC_VECTOR_SWI = 8,
    ARC_VECTOR_TRAP = 9,
    ARC_VECTOR_DIVIDE_BY_ZERO = 11,
    ARC_VECTOR_MISALIGNED = 13,

    ARC_FIRST_INTERRUPT = 16,
    ARC_VECTOR_TIMER0 = 16,     /* timer 1 has the next */
    ARC_VECTOR_UART = 24,
    ARC_VECTOR_COUNT = 64,
} ArcVector;

#define ARC_PRIORITIES 16
#define ARC_TIMERS 2

FIELD(ECR, PARAMETER, 0, 8)
FIELD(ECR, CAUSE, 8, 8)
FIELD(ECR, VECTOR, 16, 8)
FIELD(ECR, IN_PROLOGUE, 31, 1)

#define ARC_ECR(VECTOR, CAUSE, PARAMETER) \
    (ARC_VECTOR_##VECTOR << 16 | (CAUSE) << 8 | (PARAMETER))

/* The values of ecr.  swi and trap_s add their number. */
enum {
    ARC_ECR_FETCH_ERROR = ARC_ECR(MEMORY_ERROR, 0, 0),
    ARC_ECR_DATA_ERROR = ARC_ECR(MEMORY_ERROR, 0x10, 0),
    ARC_ECR_ILLEGAL = ARC_ECR(INSTRUCTION_ERROR, 0, 0),
    ARC_ECR_ILLEGAL_SEQUENCE = ARC_ECR(INSTRUCTION_ERROR, 1, 0),
    ARC_ECR_DOUBLE_FAULT = ARC_ECR(MACHINE_CHECK, 0, 0),
    ARC_ECR_STACK_READ = ARC_ECR(PROTECTION, 1, 2),
    ARC_ECR_STACK_WRITE = ARC_ECR(PROTECTION, 2, 2),
    ARC_ECR_PRIVILEGE = ARC_ECR(PRIVILEGE, 0, 0),
    ARC_ECR_SWI = ARC_ECR(SWI, 0, 0),
    ARC_ECR_TRAP = ARC_ECR(TRAP, 0, 0),
    ARC_ECR_DIVIDE_BY_ZERO = ARC_ECR(DIVIDE_BY_ZERO, 0, 0),
    ARC_ECR_MISALIGNED = ARC_ECR(MISALIGNED, 0, 0),
};

/* The result of clri, and the operand of seti and sleep. */
FIELD(LEVEL, E, 0, 4)
FIELD(LEVEL, IE, 4, 1)
FIELD(LEVEL, IS_SAVED, 5, 1)
#define ARC_LEVEL_BITS \
    (R_LEVEL_E_MASK | R_LEVEL_IE_MASK | R_LEVEL_IS_SAVED_MASK)

/* aux_irq_ctrl: what an interrupt pushes, and on which stack. */
FIELD(IRQ_CTRL, PAIRS, 0, 5)
FIELD(IRQ_CTRL, BLINK, 9, 1)
FIELD(IRQ_CTRL, LOOP, 10, 1)
FIELD(IRQ_CTRL, USER_STACK, 11, 1)
FIELD(IRQ_CTRL, BASES, 13, 1)

/* aux_irq_act: the priorities whose handlers have begun and not returned. */
FIELD(IRQ_ACT, ACTIVE, 0, ARC_PRIORITIES)
FIELD(IRQ_ACT, FROM_USER, 31, 1)

FIELD(TIMER_CONTROL, IE, 0, 1)
FIELD(TIMER_CONTROL, NH, 1, 1)
FIELD(TIMER_CONTROL, W, 2, 1)
FIELD(TIMER_CONTROL, IP, 3, 1)

FIELD(RTC_CTRL, ENABLE, 0, 1)
FIELD(RTC_CTRL, CLEAR, 1, 1)
FIELD(RTC_CTRL, HAS_READ_LOW, 30, 1)
FIELD(RTC_CTRL, HAS_READ_BOTH, 31, 1)

typedef struct ArcTimer {
    uint32_t count;
    uint32_t control;
    uint32_t limit;
} ArcTimer;

/* The counters are brought up to date only when something depends on them. */
typedef struct ArcClocks {
    uint64_t cycle;         /* at which the other members hold */
    ArcTimer timer[ARC_TIMERS];
    uint64_t rtc;
    uint32_t rtc_ctrl;
    uint32_t rtc_high;      /* as it was when the low word was last read */
} ArcClocks;

/* The interrupt unit.  Each uint64_t has a bit for each vector. */
typedef struct ArcInterrupts {
    uint64_t lines;
    uint64_t enabled;
    uint64_t is_pulse;      /* otherwise it is level-sensitive */
    uint64_t pulses;        /* rising edges that are not yet served */
    uint8_t priority[ARC_VECTOR_COUNT];
    uint8_t cause[ARC_PRIORITIES];

    uint32_t select;
    uint32_t hint;
    uint32_t act;
    uint32_t ctrl;
} ArcInterrupts;

/* With status32.SC, accesses through sp must lie in top <= address < base. */
typedef struct ArcStackLimits {
    uint32_t top, base;
} ArcStackLimits;

typedef struct ArcException {
    uint32_t ecr;
    uint32_t address;       /* for efa */
} ArcException;

typedef struct ArcMachine {
    /* status32 without the flags, DE and ES. */
    uint32_t mode;
    /* The stack pointer of the mode that is not running. */
    uint32_t user_sp;
    uint32_t vector_base;
    ArcStackLimits user_stack, kernel_stack;

    uint32_t eret, erbta, erstatus, ecr, efa;
    /* The exception that is raised and not yet entered. */
    ArcException raised;
    bool is_in_prologue;

    /* status32 on its way into an interrupt's frame, or out of it. */
    uint32_t frame_status;

    ArcInterrupts irq;
    ArcClocks clocks;
} ArcMachine;

#endif
