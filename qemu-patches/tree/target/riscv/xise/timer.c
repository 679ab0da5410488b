/*
 * The machine timer, made to tick once a cycle of the model
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise.h"

static void ring(CPURISCVState *env)
{
    riscv_cpu_update_mip(env_archcpu(env), MIP_MTIP, BOOL_TO_MASK(1));
}

static XiseAlarm deadline = { ring };

/* A model is allowed only on a machine with one hart. */
bool riscv_xise_read_clock(uint64_t *cycles)
{
    const XiseTiming *timing = &RISCV_CPU(first_cpu)->env.xise.timing;

    *cycles = timing->start;
    return timing->core;
}

bool riscv_xise_set_timer(RISCVCPU *cpu, uint64_t mtime, uint64_t mtimecmp)
{
    XiseTiming *timing = &cpu->env.xise.timing;
    bool is_due = mtime >= mtimecmp;

    if (!timing->core) {
        return false;
    }
    /* A distant mtimecmp is how software turns the timer off. */
    xise_alarm_set(&cpu->env, &deadline,
                   is_due || mtimecmp - mtime > INT64_MAX
                   ? XISE_NEVER : timing->start + (mtimecmp - mtime));
    riscv_cpu_update_mip(cpu, MIP_MTIP, BOOL_TO_MASK(is_due));
    return true;
}

unsigned xise_target_wakers(CPUArchState *env, bool is_asleep)
{
    bool is_masked = env->priv == PRV_M && !(env->mstatus & MSTATUS_MIE);
    uint64_t enabled = is_masked && !is_asleep ? 0 : env->mie;

    return (enabled & MIP_MTIP && xise_alarm_is_set(&deadline)
            ? XISE_BY_TIMER : 0) |
           (enabled & (MIP_MEIP | MIP_SEIP) ? XISE_BY_UART : 0);
}
