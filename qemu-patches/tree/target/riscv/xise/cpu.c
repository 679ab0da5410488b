/*
 * Set a RISC-V CPU up as its xise properties ask
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qapi/error.h"
#include "xise.h"
#ifndef CONFIG_USER_ONLY
#include "hw/boards.h"
#include "migration/blocker.h"
#include "sysemu/cpu-timers.h"
#endif

static bool has_rv32_extension(const RISCVCPUConfig *cfg)
{
    return cfg->ext_xise[XISE_EXT_PRESENT] || cfg->ext_xise[XISE_EXT_MWORD] ||
           cfg->ext_xise[XISE_EXT_CRF] || cfg->ext_xise[XISE_EXT_MALU] ||
           cfg->ext_xise[XISE_EXT_USER];
}

#ifndef CONFIG_USER_ONLY
static bool fit_into_machine(RISCVCPUConfig *cfg, Error **errp)
{
    static Error *blocker;

    if (cfg->xise_core) {
        if (current_machine->smp.max_cpus > 1) {
            error_setg(errp, "xise-core needs a machine with one hart, "
                       "as that hart's cycles are the machine's time");
            return false;
        }
        if (icount_enabled()) {
            error_setg(errp, "xise-core and -icount exclude each other, "
                       "as each sets the machine's time");
            return false;
        }
        /* Its timers would follow the host's clock. */
        cfg->ext_sstc = false;
    }
    if (!blocker && (cfg->xise_core || cfg->ext_xise[XISE_EXT_MMUL] ||
                     has_rv32_extension(cfg))) {
        error_setg(&blocker, "the state of xise cannot be saved or migrated");
        return migrate_add_blocker(blocker, errp) == 0;
    }
    return true;
}
#endif

bool riscv_xise_realize(RISCVCPU *cpu, Error **errp)
{
    CPURISCVState *env = &cpu->env;

    if (has_rv32_extension(&cpu->cfg) && env->misa_mxl_max != MXL_RV32) {
        error_setg(errp, "xpresent, xmword, xcrf, xmalu and xuser exist only "
                   "on RV32");
        return false;
    }
    if (!cpu->cfg.malu_slices || cpu->cfg.malu_slices > XISE_MALU_MAX_SLICES) {
        error_setg(errp, "malu-slices must be from 1 to %d",
                   XISE_MALU_MAX_SLICES);
        return false;
    }
    env->xise.timing.malu.slices = cpu->cfg.malu_slices;
#ifndef CONFIG_USER_ONLY
    if (!fit_into_machine(&cpu->cfg, errp)) {
        return false;
    }
#endif

    riscv_xise_add_csrs(env);
    if (cpu->cfg.xise_core) {
        env->xise.timing.core = xise_core_find("RISC-V", cpu->cfg.xise_core,
                                               errp);
        if (!env->xise.timing.core) {
            return false;
        }
        riscv_xise_take_over_counters();
    }
    return true;
}
