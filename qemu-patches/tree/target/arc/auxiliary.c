/*
 * ARC's auxiliary registers
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "auxiliary.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"
#include "machine/machine.h"

XiseControl arc_find_writable(CPUArcState *env, uint32_t number)
{
    switch (number) {
    case ARC_AUX_LP_START:
        return (XiseControl){ &env->lp_start, ~1 };
    case ARC_AUX_LP_END:
        return (XiseControl){ &env->lp_end, ~1 };
    case ARC_AUX_JLI_BASE:
        return (XiseControl){ &env->jli_base, ~3 };
    case ARC_AUX_LDI_BASE:
        return (XiseControl){ &env->ldi_base, ~3 };
    case ARC_AUX_EI_BASE:
        return (XiseControl){ &env->ei_base, ~3 };
    default:
        return xise_control(&env->xise, number);
    }
}

static uint32_t read_aux(CPUArcState *env, uint32_t number, uintptr_t ra)
{
    const XiseTiming *timing = &env->xise.timing;
    XiseControl writable = arc_find_writable(env, number);

    if (writable.word) {
        return *writable.word;
    }
    if (ARC_IS_MACHINE && number != ARC_AUX_PC) {
        return arc_read_machine_aux(env, number, ra);
    }
    switch (number) {
    case ARC_AUX_PC:
        return timing->pc;
    case ARC_AUX_STATUS32:
        return arc_get_status32(env);
    case ARC_AUX_CYCLES_LOW:
        return timing->start;
    case ARC_AUX_CYCLES_HIGH:
        return timing->start >> 32;
    default:
        arc_refuse(env, ARC_ABSENT_AUX, number, ra);
    }
}

uint32_t helper_read_aux(CPUArcState *env, uint32_t number)
{
    return read_aux(env, number, GETPC());
}

void helper_write_aux(CPUArcState *env, uint32_t number, uint32_t value)
{
    XiseControl writable = arc_find_writable(env, number);

    if (writable.word) {
        xise_write_control(writable, value);
    } else if (ARC_IS_MACHINE) {
        arc_write_machine_aux(env, number, value, GETPC());
    } else {
        /* If the register does not exist, this raises that exception first. */
        read_aux(env, number, GETPC());
        arc_refuse(env, ARC_READ_ONLY_AUX, number, GETPC());
    }
}

void helper_flag(CPUArcState *env, uint32_t status32)
{
    arc_set_flags(env, status32);
}
