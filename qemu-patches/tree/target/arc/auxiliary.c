/*
 * ARC's auxiliary registers
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "cpu.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"

static XiseControl find_control(CPUArcState *env, uint32_t number)
{
    switch (number) {
    case ARC_CONTROL_MMULN:
        return (XiseControl){ "mmuln", XISE_EXT_MMUL, &env->mmuln, UINT32_MAX };
    case ARC_CONTROL_MMULWORDS:
        return (XiseControl){ "mmulwords", XISE_EXT_MMUL, &env->mmulwords, 31 };
    default:
        return xise_state_control(&env->xise, number);
    }
}

static ArcWritable find_in_extensions(CPUArcState *env, uint32_t number)
{
    XiseControl control = find_control(env, number - ARC_AUX_XISE);

    if (control.word && env_archcpu(env)->extensions[control.extension]) {
        return (ArcWritable){ control.word, control.mask };
    }
    return (ArcWritable){ NULL };
}

static ArcWritable find_in_agu(ArcXy *xy, uint32_t number)
{
    if (number - ARC_AUX_AGU_AP0 < ARC_AGU_POINTERS) {
        return (ArcWritable){ &xy->pointer[number - ARC_AUX_AGU_AP0], ~0 };
    }
    if (number - ARC_AUX_AGU_OS0 < ARC_AGU_OFFSETS) {
        return (ArcWritable){ &xy->offset[number - ARC_AUX_AGU_OS0], ~0 };
    }
    if (number - ARC_AUX_AGU_MOD0 < ARC_WINDOWS) {
        return (ArcWritable){
            &xy->modifier[number - ARC_AUX_AGU_MOD0], ~R_AGU_MOD_UNUSED_MASK
        };
    }
    return (ArcWritable){ NULL };
}

ArcWritable arc_find_writable(CPUArcState *env, uint32_t number)
{
    switch (number) {
    case ARC_AUX_LP_START:
        return (ArcWritable){ &env->lp_start, ~1 };
    case ARC_AUX_LP_END:
        return (ArcWritable){ &env->lp_end, ~1 };
    case ARC_AUX_JLI_BASE:
        return (ArcWritable){ &env->jli_base, ~3 };
    case ARC_AUX_LDI_BASE:
        return (ArcWritable){ &env->ldi_base, ~3 };
    case ARC_AUX_EI_BASE:
        return (ArcWritable){ &env->ei_base, ~3 };
    case ARC_AUX_AGU_AP0 ... ARC_AUX_AGU_MOD0 + ARC_WINDOWS - 1:
        return env_archcpu(env)->has_xy ? find_in_agu(&env->xy, number)
                                        : (ArcWritable){ NULL };
    default:
        return find_in_extensions(env, number);
    }
}

static uint32_t read_aux(CPUArcState *env, uint32_t number, uintptr_t ra)
{
    const XiseTiming *timing = &env->xise.timing;
    ArcWritable writable = arc_find_writable(env, number);

    if (writable.word) {
        return *writable.word;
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
    ArcWritable writable = arc_find_writable(env, number);

    if (!writable.word) {
        /* This refuses one that does not exist at all. */
        read_aux(env, number, GETPC());
        arc_refuse(env, ARC_READ_ONLY_AUX, number, GETPC());
    }
    *writable.word = value & writable.mask;
}

void helper_flag(CPUArcState *env, uint32_t status32)
{
    arc_set_flags(env, status32);
}
