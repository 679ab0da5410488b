/*
 * The control registers of the xise extensions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise.h"

static RISCVException has_control(CPURISCVState *env, int csrno)
{
    XiseControl control = xise_state_control(&env->xise, csrno);

    return env_archcpu(env)->cfg.ext_xise[control.extension]
           ? RISCV_EXCP_NONE : RISCV_EXCP_ILLEGAL_INST;
}

static RISCVException read_control(CPURISCVState *env, int csrno,
                                   target_ulong *val)
{
    *val = *xise_state_control(&env->xise, csrno).word;
    return RISCV_EXCP_NONE;
}

static RISCVException write_control(CPURISCVState *env, int csrno,
                                    target_ulong val)
{
    XiseControl control = xise_state_control(&env->xise, csrno);

    *control.word = val & control.mask;
    return RISCV_EXCP_NONE;
}

void riscv_xise_add_csrs(CPURISCVState *env)
{
    for (int csrno = XISE_CONTROL_FIRST; csrno <= XISE_CONTROL_LAST; csrno++) {
        XiseControl control = xise_state_control(&env->xise, csrno);

        if (control.word) {
            riscv_set_csr_ops(csrno, &(riscv_csr_operations){
                control.name, has_control, read_control, write_control
            });
        }
    }
}
