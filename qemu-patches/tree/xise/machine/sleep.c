/*
 * A core that sleeps, or waits for input
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/main-loop.h"
#include "qemu/timer.h"
#include "xise/machine/run.h"

void xise_await_input(CPUState *cpu)
{
    xise_console_flush();
    while (xise_console_input() == XISE_INPUT_SILENT && !cpu->stop) {
        qemu_cond_wait_iothread(cpu->halt_cond);
    }
}

/* Let the cycles until the next alarm pass, as part of the instruction. */
static void sleep_until_alarm(CPUArchState *env)
{
    XiseTiming *timing = &env->xise.timing;
    uint64_t cycles = xise_alarms_next_active() - timing->now;

    xise_timing_extend(timing, cycles);
    timing->asleep += cycles;
}

/* One step of the sleep.  False if there is nothing more to wait for here. */
static bool doze(CPUArchState *env)
{
    unsigned wakers = xise_target_wakers(env, true);
    bool by_uart = wakers & XISE_BY_UART && xise_uart_listens();

    if (wakers & XISE_BY_TIMER || (by_uart && xise_uart_is_receiving())) {
        sleep_until_alarm(env);
        return true;
    }
    /* RISC-V's real-time clock has an alarm, on the UART's controller. */
    if (!xise_machine_is_enabled() ||
        (wakers & XISE_BY_UART && qemu_clock_has_timers(QEMU_CLOCK_HOST))) {
        return false;
    }
    if (by_uart && xise_console_input() == XISE_INPUT_SILENT) {
        xise_await_input(env_cpu(env));
        return !env_cpu(env)->stop;
    }
    xise_machine_give_up(by_uart ? XISE_END_INPUT : XISE_END_SLEEPS,
                         env->xise.timing.pc);
    return false;
}

void xise_machine_sleep(CPUArchState *env)
{
    bool locks = !qemu_mutex_iothread_locked();

    if (!env->xise.timing.core) {
        return;
    }
    if (locks) {
        qemu_mutex_lock_iothread();
    }
    do {
        xise_alarms_ring(env);
    } while (!cpu_has_work(env_cpu(env)) && doze(env));
    if (locks) {
        qemu_mutex_unlock_iothread();
    }
}
