/*
 * ARC's registers for GDB, in the order of gdb-xml/arc-*.xml
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "cpu.h"
#include "exec/gdbstub.h"
#include "machine/machine.h"

/* r0 to r31 come first, then r58, r59, lp_count and pcl. */
#define GDB_PCL (ARC_GDB_CORE_REGS - 1)

enum {
    GDB_PC,
    GDB_STATUS32,
    GDB_LP_START,
    GDB_LP_END,
    GDB_BTA,
    GDB_AUXILIARY_REGS,
};

static uint32_t *core_register(CPUArcState *env, int n)
{
    return &env->r[n <= ARC_BLINK ? n : n - (ARC_BLINK + 1) + ARC_ACCL];
}

int arc_gdb_read_register(CPUState *cs, GByteArray *buffer, int n)
{
    CPUArcState *env = cs->env_ptr;

    return gdb_get_reg32(buffer, n == GDB_PCL ? arc_pcl(env->pc)
                                              : *core_register(env, n));
}

int arc_gdb_write_register(CPUState *cs, uint8_t *buffer, int n)
{
    if (n != GDB_PCL) {
        *core_register(cs->env_ptr, n) = ldl_p(buffer);
    }
    return 4;
}

static int read_auxiliary(CPUArcState *env, GByteArray *buffer, int n)
{
    const uint32_t values[GDB_AUXILIARY_REGS] = {
        [GDB_PC] = env->pc,
        [GDB_STATUS32] = arc_get_status32(env),
        [GDB_LP_START] = env->lp_start,
        [GDB_LP_END] = env->lp_end,
        [GDB_BTA] = env->bta,
    };

    return gdb_get_reg32(buffer, values[n]);
}

static int write_auxiliary(CPUArcState *env, uint8_t *buffer, int n)
{
    uint32_t value = ldl_p(buffer);

    switch (n) {
    case GDB_PC:
        cpu_set_pc(env_cpu(env), value);
        break;
    case GDB_STATUS32:
        arc_set_flags(env, value);
        if (ARC_IS_MACHINE) {
            env->machine.mode = value & ARC_MODE_BITS;
            arc_update_interrupts(env);
        }
        break;
    case GDB_LP_START:
        env->lp_start = value & ~1;
        break;
    case GDB_LP_END:
        env->lp_end = value & ~1;
        break;
    case GDB_BTA:
        env->bta = value & ~1;
        break;
    }
    return 4;
}

void arc_gdb_add_auxiliary(CPUState *cs)
{
    gdb_register_coprocessor(cs, read_auxiliary, write_auxiliary,
                             GDB_AUXILIARY_REGS, "arc-aux.xml",
                             ARC_GDB_CORE_REGS);
}
