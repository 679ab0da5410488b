/*
 * The xise control registers, and counters that follow the cycle model
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise.h"

#define CSR_MMULCTL 0x800

static RISCVException xmmul(CPURISCVState *env, int csrno)
{
    return env_archcpu(env)->cfg.ext_xmmul ? RISCV_EXCP_NONE
                                           : RISCV_EXCP_ILLEGAL_INST;
}

static RISCVException read_mmulctl(CPURISCVState *env, int csrno,
                                   target_ulong *val)
{
    *val = env->xise.mmul.control;
    return RISCV_EXCP_NONE;
}

static RISCVException write_mmulctl(CPURISCVState *env, int csrno,
                                    target_ulong val)
{
    xise_mmul_write_control(&env->xise.mmul, val);
    return RISCV_EXCP_NONE;
}

/* No counter includes the instruction that reads it.  Time is in cycles. */
static RISCVException read_counter(CPURISCVState *env, int csrno,
                                   target_ulong *val)
{
    const XiseTiming *timing = &env->xise.timing;
    uint64_t count = timing->start;

    if (csrno == CSR_INSTRET || csrno == CSR_INSTRETH) {
        count = xise_timing_instructions(timing) - 1;
    }
    *val = csrno >= CSR_CYCLEH ? count >> 32 : count;
    return RISCV_EXCP_NONE;
}

bool riscv_xise_realize(RISCVCPU *cpu, Error **errp)
{
    static const int counters[] = {
        CSR_CYCLE, CSR_TIME, CSR_INSTRET, CSR_CYCLEH, CSR_TIMEH, CSR_INSTRETH,
    };
    riscv_csr_operations ops = { "mmulctl", xmmul, read_mmulctl,
                                 write_mmulctl };

    riscv_set_csr_ops(CSR_MMULCTL, &ops);
    if (!cpu->cfg.xise_core) {
        return true;
    }

    cpu->env.xise.timing.core = xise_core_find(cpu->cfg.xise_core, errp);
    if (!cpu->env.xise.timing.core) {
        return false;
    }
    for (size_t i = 0; i < ARRAY_SIZE(counters); i++) {
        riscv_get_csr_ops(counters[i], &ops);
        ops.read = read_counter;
        riscv_set_csr_ops(counters[i], &ops);
    }
    return true;
}
