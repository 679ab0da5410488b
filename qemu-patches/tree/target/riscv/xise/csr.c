/*
 * The units' control registers as CSRs
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise.h"
#include "xise/control.h"

static RISCVException has_control(CPURISCVState *env, int csrno)
{
    return xise_control(&env->xise, csrno).word ? RISCV_EXCP_NONE
                                                : RISCV_EXCP_ILLEGAL_INST;
}

static RISCVException read_control(CPURISCVState *env, int csrno,
                                   target_ulong *val)
{
    *val = *xise_control(&env->xise, csrno).word;
    return RISCV_EXCP_NONE;
}

static RISCVException write_control(CPURISCVState *env, int csrno,
                                    target_ulong val)
{
    xise_write_control(xise_control(&env->xise, csrno), val);
    return RISCV_EXCP_NONE;
}

static void add_set(const XiseRegisterSet *set)
{
    uint32_t first = xise_riscv_number(set);

    /* The table is global, and an earlier CPU may have filled it in. */
    if (!first || csr_ops[first].predicate == has_control) {
        return;
    }
    for (unsigned i = 0; i < MAX(set->count, 1); i++) {
        riscv_csr_operations operations = {
            xise_register_name(set, i), has_control, read_control, write_control
        };

        riscv_set_csr_ops(first + i, &operations);
    }
}

void riscv_xise_add_csrs(void)
{
    for (int i = 0; i < XISE_UNIT_COUNT; i++) {
        XISE_FOR_EACH(set, xise_units[i]->registers) {
            add_set(set);
        }
    }
}
