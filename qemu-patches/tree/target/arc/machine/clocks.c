/*
 * The two timers and the real-time counter, which tick once a model cycle
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "machine.h"
#include "sysemu/runstate.h"

/* A count above the limit first runs through 2^32. */
static uint64_t cycles_to_restart(const ArcTimer *timer)
{
    return (uint64_t)(timer->limit - timer->count) + 1;
}

void arc_update_timer_line(CPUArcState *env, unsigned timer)
{
    uint32_t control = env->machine.clocks.timer[timer].control;

    arc_set_line(env, ARC_VECTOR_TIMER0 + timer,
                 control & R_TIMER_CONTROL_IE_MASK &&
                 control & R_TIMER_CONTROL_IP_MASK);
}

static void advance_timer(CPUArcState *env, unsigned index, uint64_t cycles)
{
    ArcTimer *timer = &env->machine.clocks.timer[index];
    uint64_t left = cycles_to_restart(timer);

    if (cycles < left) {
        timer->count += cycles;
        return;
    }
    timer->count = (cycles - left) % ((uint64_t)timer->limit + 1);
    timer->control |= R_TIMER_CONTROL_IP_MASK;
    arc_update_timer_line(env, index);
    if (timer->control & R_TIMER_CONTROL_W_MASK) {
        qemu_system_reset_request(SHUTDOWN_CAUSE_GUEST_RESET);
    }
}

void arc_advance_clocks(CPUArcState *env, uint64_t cycle)
{
    ArcClocks *clocks = &env->machine.clocks;
    uint64_t cycles = cycle - clocks->cycle;

    /* An access to a device may have run them to the instruction's end. */
    if (cycle <= clocks->cycle) {
        return;
    }
    clocks->cycle = cycle;
    for (int i = 0; i < ARC_TIMERS; i++) {
        advance_timer(env, i, cycles);
    }
    if (clocks->rtc_ctrl & R_RTC_CTRL_ENABLE_MASK) {
        clocks->rtc += cycles;
    }
}

/* IP counts even if it cannot interrupt, as a loop may be polling it. */
uint64_t arc_next_timer_event(const CPUArcState *env)
{
    const ArcClocks *clocks = &env->machine.clocks;
    uint64_t first = XISE_NEVER;

    for (int i = 0; i < ARC_TIMERS; i++) {
        const ArcTimer *timer = &clocks->timer[i];

        if (timer->control & R_TIMER_CONTROL_W_MASK ||
            !(timer->control & R_TIMER_CONTROL_IP_MASK)) {
            first = MIN(first, clocks->cycle + cycles_to_restart(timer));
        }
    }
    return first;
}

bool arc_timer_will_wake(const CPUArcState *env)
{
    for (int i = 0; i < ARC_TIMERS; i++) {
        uint32_t control = env->machine.clocks.timer[i].control;

        if (control & R_TIMER_CONTROL_W_MASK ||
            (control & R_TIMER_CONTROL_IE_MASK &&
             !(control & R_TIMER_CONTROL_IP_MASK) &&
             arc_choose_interrupt(env, BIT_ULL(ARC_VECTOR_TIMER0 + i)))) {
            return true;
        }
    }
    return false;
}

void arc_disturb_rtc(ArcClocks *clocks)
{
    clocks->rtc_ctrl &= R_RTC_CTRL_ENABLE_MASK;
}

uint32_t arc_read_rtc_low(ArcClocks *clocks)
{
    arc_disturb_rtc(clocks);
    clocks->rtc_ctrl |= R_RTC_CTRL_HAS_READ_LOW_MASK;
    clocks->rtc_high = clocks->rtc >> 32;
    return clocks->rtc;
}

uint32_t arc_read_rtc_high(ArcClocks *clocks)
{
    uint32_t high = clocks->rtc >> 32;

    if (clocks->rtc_ctrl & R_RTC_CTRL_HAS_READ_LOW_MASK &&
        high == clocks->rtc_high) {
        clocks->rtc_ctrl |= R_RTC_CTRL_HAS_READ_BOTH_MASK;
    } else {
        arc_disturb_rtc(clocks);
    }
    return high;
}

void arc_write_rtc_ctrl(ArcClocks *clocks, uint32_t value)
{
    clocks->rtc_ctrl = value & R_RTC_CTRL_ENABLE_MASK;
    if (value & R_RTC_CTRL_CLEAR_MASK) {
        clocks->rtc = 0;
    }
}
