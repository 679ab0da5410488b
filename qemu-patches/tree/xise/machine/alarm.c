/*
 * Events at given cycles of the model, from which the machines make timers
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/main-loop.h"
#include "xise/machine/run.h"

/* Every alarm that has ever been set. */
static XiseAlarm *alarms;

static uint64_t next_due(bool with_passive)
{
    uint64_t due = XISE_NEVER;

    for (XiseAlarm *alarm = alarms; alarm; alarm = alarm->next) {
        if (with_passive || !alarm->is_passive) {
            due = MIN(due, alarm->due);
        }
    }
    return due;
}

uint64_t xise_alarms_next_active(void)
{
    return next_due(false);
}

void xise_alarm_set(CPUArchState *env, XiseAlarm *alarm, uint64_t cycle)
{
    if (!alarm->is_listed) {
        alarm->is_listed = true;
        alarm->next = alarms;
        alarms = alarm;
    }
    alarm->due = cycle;
    env->xise.timing.alarm = next_due(true);
}

void xise_alarms_ring(CPUArchState *env)
{
    const XiseTiming *timing = &env->xise.timing;
    bool locks = timing->now >= timing->alarm && !qemu_mutex_iothread_locked();

    if (locks) {
        qemu_mutex_lock_iothread();
    }
    for (XiseAlarm *alarm = alarms; alarm; alarm = alarm->next) {
        if (timing->now >= alarm->due) {
            xise_alarm_set(env, alarm, XISE_NEVER);
            alarm->ring(env);
        }
    }
    if (locks) {
        qemu_mutex_unlock_iothread();
    }
}

void xise_alarms_cancel(CPUArchState *env)
{
    for (XiseAlarm *alarm = alarms; alarm; alarm = alarm->next) {
        alarm->due = XISE_NEVER;
    }
    env->xise.timing.alarm = XISE_NEVER;
}
