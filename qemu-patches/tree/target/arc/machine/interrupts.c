/*
 * The interrupt unit: which interrupt the core takes, and when
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/main-loop.h"
#include "machine.h"
#include "xise/machine.h"

void arc_set_line(CPUArcState *env, ArcVector vector, bool level)
{
    ArcInterrupts *irq = &env->machine.irq;
    uint64_t lines = deposit64(irq->lines, vector, 1, level);

    irq->pulses |= lines & ~irq->lines & irq->is_pulse;
    irq->lines = lines;
}

uint64_t arc_pending_interrupts(const CPUArcState *env)
{
    const ArcInterrupts *irq = &env->machine.irq;
    bool is_hinted = irq->hint >= ARC_FIRST_INTERRUPT &&
                     irq->hint < ARC_VECTOR_COUNT;

    return (irq->lines & ~irq->is_pulse) | irq->pulses |
           (is_hinted ? BIT_ULL(irq->hint) : 0);
}

/* 0 is the highest priority.  Among equals, the lowest vector comes first. */
ArcVector arc_choose_interrupt(const CPUArcState *env, uint64_t vectors)
{
    const ArcMachine *m = &env->machine;
    unsigned bound = MIN(FIELD_EX32(m->mode, STATUS32, E) + 1,
                         ctz32(FIELD_EX32(m->irq.act, IRQ_ACT, ACTIVE)));
    ArcVector chosen = 0;

    if (!(m->mode & R_STATUS32_IE_MASK) || m->mode & R_STATUS32_AE_MASK) {
        return 0;
    }
    for (vectors &= m->irq.enabled; vectors; vectors &= vectors - 1) {
        ArcVector vector = ctz64(vectors);

        if (m->irq.priority[vector] < bound) {
            bound = m->irq.priority[vector];
            chosen = vector;
        }
    }
    return chosen;
}

ArcVector arc_due_interrupt(const CPUArcState *env)
{
    return arc_choose_interrupt(env, arc_pending_interrupts(env));
}

static void ring(CPUArcState *env)
{
    arc_advance_clocks(env, env->xise.timing.now);
    if (arc_due_interrupt(env)) {
        cpu_interrupt(env_cpu(env), CPU_INTERRUPT_HARD);
    } else {
        arc_update_interrupts(env);
    }
}

/* When the core next has to look for an interrupt. */
static XiseAlarm next_look = { ring };

void arc_update_interrupts(CPUArcState *env)
{
    uint64_t now = env->xise.timing.now;

    arc_advance_clocks(env, now);
    xise_alarm_set(env, &next_look,
                   arc_due_interrupt(env) ? now : arc_next_timer_event(env));
}

bool arc_take_interrupt(CPUState *cs, int request)
{
    CPUArcState *env = cs->env_ptr;
    ArcVector vector;

    if (!(request & CPU_INTERRUPT_HARD)) {
        return false;
    }
    cpu_reset_interrupt(cs, CPU_INTERRUPT_HARD);
    /* Nothing comes between a jump and its delay slot. */
    if (env->slot != ARC_SLOT_NONE) {
        xise_alarm_set(env, &next_look, env->xise.timing.now + 1);
        return false;
    }
    /* If a watchpoint abandons the entry, the alarm brings it back at once. */
    arc_update_interrupts(env);
    vector = arc_due_interrupt(env);
    if (vector) {
        /* The frame's accesses take the lock themselves, as any others do. */
        qemu_mutex_unlock_iothread();
        arc_enter_interrupt(env, vector);
        qemu_mutex_lock_iothread();
    }
    return vector;
}

unsigned xise_target_wakers(CPUArchState *env, bool is_asleep)
{
    bool by_uart = arc_choose_interrupt(env, BIT_ULL(ARC_VECTOR_UART));

    return (arc_timer_will_wake(env) ? XISE_BY_TIMER : 0) |
           (by_uart ? XISE_BY_UART : 0);
}
