/*
 * The core as a part of a board: its reset and its interrupt input
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "machine.h"
#include "hw/core/sysemu-cpu-ops.h"
#include "sysemu/runstate.h"

#define RESET_TIMER_LIMIT 0x00ffffff

void arc_machine_reset(CPUArcState *env)
{
    ArcMachine *m = &env->machine;

    m->vector_base = ARC_RESET_VECTOR_BASE;
    m->irq.enabled = UINT64_MAX << ARC_FIRST_INTERRUPT;
    m->clocks.cycle = env->xise.timing.now;
    m->clocks.rtc_ctrl = R_RTC_CTRL_ENABLE_MASK;
    for (int i = 0; i < ARC_TIMERS; i++) {
        m->clocks.timer[i].limit = RESET_TIMER_LIMIT;
    }
    arc_set_line(env, ARC_VECTOR_UART, env_archcpu(env)->uart_line);
    arc_update_interrupts(env);
    env->pc = ldl_phys(env_cpu(env)->as, m->vector_base) & ~1;
}

/* This runs in the core's thread, perhaps in the middle of an instruction. */
static void take_inputs(CPUState *cs, run_on_cpu_data unused)
{
    CPUArcState *env = cs->env_ptr;

    arc_set_line(env, ARC_VECTOR_UART, ARC_CPU(cs)->uart_line);
    arc_update_interrupts(env);
}

static void set_uart_line(void *opaque, int line, int level)
{
    ArcCPU *cpu = opaque;

    if (qatomic_xchg(&cpu->uart_line, !!level) == !!level) {
        return;
    }
    if (qemu_cpu_is_self(CPU(cpu))) {
        take_inputs(CPU(cpu), RUN_ON_CPU_NULL);
    } else {
        async_run_on_cpu(CPU(cpu), take_inputs, RUN_ON_CPU_NULL);
    }
}

/* A core that waits for input within sleep has not yet run take_inputs(). */
bool arc_has_work(CPUState *cs)
{
    CPUArcState *env = cs->env_ptr;

    if (qemu_cpu_is_self(cs)) {
        arc_set_line(env, ARC_VECTOR_UART,
                     qatomic_read(&ARC_CPU(cs)->uart_line));
    }
    /* A watchdog's reset ends a sleep too. */
    return arc_due_interrupt(env) || qemu_reset_requested_get();
}

void arc_machine_init(ArcCPU *cpu)
{
    qdev_init_gpio_in(DEVICE(cpu), set_uart_line, 1);
}

static hwaddr physical_page(CPUState *cs, vaddr address)
{
    return address;
}

const struct SysemuCPUOps arc_sysemu_ops = {
    .get_phys_page_debug = physical_page,
};
