/*
 * The standard counters, made to follow the cycle model
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise.h"

/* The same bits of a CSR's number tell this for cycle and for mcycle. */
static bool is_instret(int csrno)
{
    return csrno & (CSR_INSTRET - CSR_CYCLE);
}

static int lowest_bit(int csrno)
{
    return csrno & (CSR_CYCLEH - CSR_CYCLE) ? 32 : 0;
}

/* No counter includes the instruction that reads it. */
static RISCVException read_counter(CPURISCVState *env, int csrno,
                                   target_ulong *val)
{
    const XiseTiming *timing = &env->xise.timing;
    uint64_t count = is_instret(csrno)
        ? xise_instructions(&env->xise) - 1 + timing->instructions_bias
        : timing->start + timing->cycles_bias;

    *val = count >> lowest_bit(csrno);
    return RISCV_EXCP_NONE;
}

static void set_accessors(int csrno, riscv_csr_read_fn read,
                          riscv_csr_write_fn write)
{
    riscv_csr_operations ops;

    riscv_get_csr_ops(csrno, &ops);
    ops.read = read;
    ops.write = write;
    riscv_set_csr_ops(csrno, &ops);
}

#ifndef CONFIG_USER_ONLY
/* The counter has the written value at the end of the writing instruction. */
static RISCVException write_counter(CPURISCVState *env, int csrno,
                                    target_ulong val)
{
    XiseTiming *timing = &env->xise.timing;
    uint64_t count = timing->now;
    uint64_t *bias = &timing->cycles_bias;

    if (is_instret(csrno)) {
        count = xise_instructions(&env->xise);
        bias = &timing->instructions_bias;
    }
    *bias = deposit64(count + *bias, lowest_bit(csrno), riscv_cpu_xlen(env),
                      val) - count;
    return RISCV_EXCP_NONE;
}

static RISCVException read_zero(CPURISCVState *env, int csrno,
                                target_ulong *val)
{
    *val = 0;
    return RISCV_EXCP_NONE;
}

static RISCVException write_nothing(CPURISCVState *env, int csrno,
                                    target_ulong val)
{
    return RISCV_EXCP_NONE;
}
#endif

void riscv_xise_take_over_counters(void)
{
    set_accessors(CSR_CYCLE, read_counter, NULL);
    set_accessors(CSR_CYCLEH, read_counter, NULL);
    set_accessors(CSR_INSTRET, read_counter, NULL);
    set_accessors(CSR_INSTRETH, read_counter, NULL);
#ifdef CONFIG_USER_ONLY
    /* On a whole machine these show mtime, which counts cycles too. */
    set_accessors(CSR_TIME, read_counter, NULL);
    set_accessors(CSR_TIMEH, read_counter, NULL);
#else
    set_accessors(CSR_MCYCLE, read_counter, write_counter);
    set_accessors(CSR_MCYCLEH, read_counter, write_counter);
    set_accessors(CSR_MINSTRET, read_counter, write_counter);
    set_accessors(CSR_MINSTRETH, read_counter, write_counter);
    set_accessors(CSR_MCOUNTINHIBIT, read_zero, write_nothing);
#endif
}
