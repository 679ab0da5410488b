/*
 * The auxiliary registers that only the whole machine has
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "machine.h"

enum {
    IDENTITY = 0x004,
    CONTROL0 = 0x022,
    VECBASE_AC_BUILD = 0x068,
    RF_BUILD = 0x06e,
    TIMER_BUILD = 0x075,
    MULTIPLY_BUILD = 0x07b,
    SWAP_BUILD = 0x07c,
    NORM_BUILD = 0x07d,
    MINMAX_BUILD = 0x07e,
    BARREL_BUILD = 0x07f,
    ISA_CONFIG = 0x0c1,
    IRQ_BUILD = 0x0f3,
    CONTROL1 = 0x101,
    RTC_CTRL = 0x103,
    RTC_LOW = ARC_AUX_CYCLES_LOW,
    RTC_HIGH = ARC_AUX_CYCLES_HIGH,
    IRQ_PRIORITY_PENDING = 0x200,
    IRQ_PRIORITY = 0x206,
    ICAUSE = 0x40a,
    IRQ_ENABLE = 0x40c,
    IRQ_TRIGGER = 0x40d,
    IRQ_STATUS = 0x40f,
    IRQ_PULSE_CANCEL = 0x415,
    IRQ_PENDING = 0x416,
};

FIELD(IRQ_STATUS, ENABLE, 4, 1)
FIELD(IRQ_STATUS, TRIGGER, 5, 1)
FIELD(IRQ_STATUS, PENDING, 31, 1)

#define STORED(MEMBER, BITS) \
    .offset = offsetof(CPUArcState, machine.MEMBER), .writable = BITS
#define DATA(MEMBER, BITS) STORED(MEMBER, BITS), .is_data = true

const ArcAux arc_aux[ARC_AUX_COUNT] = {
    [IDENTITY] = { "identity", .is_for_user = true },
    [0x00d] = { "aux_user_sp", DATA(user_sp, ~0) },
    [0x00e] = { "aux_irq_ctrl",
                STORED(irq.ctrl,
                       R_IRQ_CTRL_PAIRS_MASK | R_IRQ_CTRL_BLINK_MASK |
                       R_IRQ_CTRL_LOOP_MASK | R_IRQ_CTRL_USER_STACK_MASK |
                       R_IRQ_CTRL_BASES_MASK) },
    [0x021] = { "count0", STORED(clocks.timer[0].count, ~0) },
    [CONTROL0] = { "control0", STORED(clocks.timer[0].control, 0xf) },
    [0x023] = { "limit0", STORED(clocks.timer[0].limit, ~0) },
    [0x025] = { "int_vector_base", STORED(vector_base, ~0x3ff) },
    [0x043] = { "aux_irq_act",
                STORED(irq.act,
                       R_IRQ_ACT_ACTIVE_MASK | R_IRQ_ACT_FROM_USER_MASK) },
    [0x100] = { "count1", STORED(clocks.timer[1].count, ~0) },
    [CONTROL1] = { "control1", STORED(clocks.timer[1].control, 0xf) },
    [0x102] = { "limit1", STORED(clocks.timer[1].limit, ~0) },
    [RTC_CTRL] = { "aux_rtc_ctrl", .is_for_user = true,
                   STORED(clocks.rtc_ctrl,
                          R_RTC_CTRL_ENABLE_MASK | R_RTC_CTRL_CLEAR_MASK) },
    [RTC_LOW] = { "aux_rtc_low", .is_for_user = true },
    [RTC_HIGH] = { "aux_rtc_high", .is_for_user = true },
    [IRQ_PRIORITY_PENDING] = { "irq_priority_pending" },
    [0x201] = { "aux_irq_hint", STORED(irq.hint, 0xff) },
    [IRQ_PRIORITY] = { "irq_priority", .writable = ARC_PRIORITIES - 1 },
    [0x260] = { "ustack_top", STORED(user_stack.top, ~3) },
    [0x261] = { "ustack_base", STORED(user_stack.base, ~3) },
    [0x264] = { "kstack_top", STORED(kernel_stack.top, ~3) },
    [0x265] = { "kstack_base", STORED(kernel_stack.base, ~3) },
    [0x400] = { "eret", DATA(eret, ~1) },
    [0x401] = { "erbta", DATA(erbta, ~1) },
    [0x402] = { "erstatus",
                DATA(erstatus, ARC_MODE_BITS | ARC_FLAG_BITS |
                               R_STATUS32_DE_MASK | R_STATUS32_ES_MASK) },
    [0x403] = { "ecr", DATA(ecr, 0xc0ffffff) },
    [0x404] = { "efa", DATA(efa, ~0) },
    [ICAUSE] = { "icause" },
    [0x40b] = { "irq_select", STORED(irq.select, 0xff) },
    [IRQ_ENABLE] = { "irq_enable", .writable = 1 },
    [IRQ_TRIGGER] = { "irq_trigger", .writable = 1 },
    [IRQ_STATUS] = { "irq_status" },
    [ARC_AUX_BTA] = { "bta", .offset = offsetof(CPUArcState, bta),
                      .writable = ~1, .is_data = true },
    [IRQ_PULSE_CANCEL] = { "irq_pulse_cancel", .writable = 1 },
    [IRQ_PENDING] = { "irq_pending" },
};

static bool is_build_register(uint32_t number)
{
    return (number >= 0x60 && number <= 0x7f) ||
           (number >= 0xc0 && number <= 0xff) ||
           (number >= 0xf60 && number <= 0xfff);
}

/* Each has a version in its low byte.  That of an absent part reads as 0. */
static uint32_t read_build_register(uint32_t number)
{
    const unsigned interrupts = ARC_VECTOR_COUNT - ARC_FIRST_INTERRUPT;

    switch (number) {
    case VECBASE_AC_BUILD:
        return ARC_RESET_VECTOR_BASE | 4 << 2;
    case RF_BUILD:          /* 32 registers, in one bank */
        return 0x00000002;
    case TIMER_BUILD:       /* both timers, and the real-time counter */
        return 0x00000704;
    case MULTIPLY_BUILD:    /* 32 by 32 bits, and 16 by 16 */
        return 0x00020206;
    case SWAP_BUILD:
    case NORM_BUILD:
        return 0x00000003;
    case MINMAX_BUILD:
        return 0x00000002;
    case BARREL_BUILD:
        return 0x00000303;
    case ISA_CONFIG:
        /* 32-bit sizes, misaligned accesses, code density and division. */
        return 0x12447402;
    case IRQ_BUILD:
        return (ARC_PRIORITIES - 1) << 24 | (interrupts - ARC_TIMERS) << 16 |
               interrupts << 8 | 1;
    default:
        return 0;
    }
}

static bool has_selection(const ArcInterrupts *irq)
{
    return irq->select >= ARC_FIRST_INTERRUPT && irq->select < ARC_VECTOR_COUNT;
}

/* irq_status, of which the other registers of the selection show one field. */
static uint32_t selected_status(const CPUArcState *env)
{
    const ArcInterrupts *irq = &env->machine.irq;
    unsigned vector = irq->select;

    if (!has_selection(irq)) {
        return 0;
    }
    return irq->priority[vector] |
           extract64(irq->enabled, vector, 1) << R_IRQ_STATUS_ENABLE_SHIFT |
           extract64(irq->is_pulse, vector, 1) << R_IRQ_STATUS_TRIGGER_SHIFT |
           extract64(arc_pending_interrupts(env), vector, 1)
           << R_IRQ_STATUS_PENDING_SHIFT;
}

static void write_selected(ArcInterrupts *irq, uint32_t number, uint32_t value)
{
    unsigned vector = irq->select;

    if (!has_selection(irq)) {
        return;
    }
    switch (number) {
    case IRQ_PRIORITY:
        irq->priority[vector] = value;
        break;
    case IRQ_ENABLE:
        irq->enabled = deposit64(irq->enabled, vector, 1, value);
        break;
    case IRQ_TRIGGER:
        irq->is_pulse = deposit64(irq->is_pulse, vector, 1, value);
        irq->pulses &= irq->is_pulse;
        break;
    case IRQ_PULSE_CANCEL:
        irq->pulses &= ~((uint64_t)value << vector);
        break;
    }
}

static uint32_t pending_priorities(const CPUArcState *env)
{
    const ArcInterrupts *irq = &env->machine.irq;
    uint32_t priorities = 0;

    for (uint64_t left = arc_pending_interrupts(env) & irq->enabled; left;
         left &= left - 1) {
        priorities |= BIT(irq->priority[ctz64(left)]);
    }
    return priorities;
}

static uint32_t value_of(CPUArcState *env, uint32_t number)
{
    const ArcMachine *m = &env->machine;
    uint32_t active = FIELD_EX32(m->irq.act, IRQ_ACT, ACTIVE);

    if (number < ARC_AUX_COUNT && arc_aux[number].offset) {
        return *arc_aux_word(env, &arc_aux[number]);
    }
    switch (number) {
    case IDENTITY:          /* ARCv2 EM, core 0 */
        return 0x44;
    case RTC_LOW:
        return m->clocks.rtc;
    case RTC_HIGH:
        return m->clocks.rtc >> 32;
    case IRQ_PRIORITY_PENDING:
        return pending_priorities(env);
    case ICAUSE:
        return active ? m->irq.cause[ctz32(active)] : 0;
    case IRQ_STATUS:
        return selected_status(env);
    case IRQ_PRIORITY:
        return selected_status(env) % ARC_PRIORITIES;
    case IRQ_ENABLE:
        return FIELD_EX32(selected_status(env), IRQ_STATUS, ENABLE);
    case IRQ_TRIGGER:
        return FIELD_EX32(selected_status(env), IRQ_STATUS, TRIGGER);
    case IRQ_PENDING:
        return FIELD_EX32(selected_status(env), IRQ_STATUS, PENDING);
    default:
        return read_build_register(number);
    }
}

uint32_t arc_peek_aux(CPUArcState *env, uint32_t number)
{
    arc_advance_clocks(env, env->xise.timing.now);
    return value_of(env, number);
}

void arc_poke_aux(CPUArcState *env, uint32_t number, uint32_t value)
{
    const ArcAux *aux = &arc_aux[number];

    value &= aux->writable;
    arc_advance_clocks(env, env->xise.timing.now);
    if (number == RTC_CTRL) {
        arc_write_rtc_ctrl(&env->machine.clocks, value);
    } else if (aux->offset) {
        *arc_aux_word(env, aux) = value;
    } else {
        write_selected(&env->machine.irq, number, value);
    }
    if (number == CONTROL0 || number == CONTROL1) {
        arc_update_timer_line(env, number == CONTROL1);
    }
    arc_update_interrupts(env);
}

static void check_access(CPUArcState *env, uint32_t number, bool is_write,
                         uintptr_t ra)
{
    ArcAux aux = number < ARC_AUX_COUNT ? arc_aux[number] : (ArcAux){ NULL };

    if (number == ARC_AUX_STATUS32 || number == ARC_AUX_PC) {
        aux.is_for_user = true;
    } else if (!aux.name && !is_build_register(number)) {
        arc_refuse(env, ARC_ABSENT_AUX, number, ra);
    }
    if (is_write && !aux.writable) {
        arc_refuse(env, ARC_READ_ONLY_AUX, number, ra);
    }
    if (arc_is_in_user_mode(env) && (is_write || !aux.is_for_user)) {
        arc_refuse(env, ARC_PRIVILEGED_AUX, number, ra);
    }
}

uint32_t arc_read_machine_aux(CPUArcState *env, uint32_t number, uintptr_t ra)
{
    check_access(env, number, false, ra);
    arc_advance_clocks(env, env->xise.timing.start);
    switch (number) {
    case ARC_AUX_STATUS32:
        return arc_get_status32(env) &
               (arc_is_in_user_mode(env) ? ARC_FLAG_BITS : UINT32_MAX);
    case RTC_LOW:
        return arc_read_rtc_low(&env->machine.clocks);
    case RTC_HIGH:
        return arc_read_rtc_high(&env->machine.clocks);
    default:
        return value_of(env, number);
    }
}

void arc_write_machine_aux(CPUArcState *env, uint32_t number, uint32_t value,
                           uintptr_t ra)
{
    check_access(env, number, true, ra);
    arc_poke_aux(env, number, value);
}
