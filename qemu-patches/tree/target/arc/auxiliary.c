/*
 * ARC's auxiliary registers
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "cpu.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"

/* A register that a program may write, and its bits.  Otherwise @word is 0. */
typedef struct Writable {
    uint32_t *word;
    uint32_t mask;
} Writable;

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

static Writable find_in_extensions(CPUArcState *env, uint32_t number)
{
    XiseControl control = find_control(env, number - ARC_AUX_XISE);

    if (control.word && env_archcpu(env)->extensions[control.extension]) {
        return (Writable){ control.word, control.mask };
    }
    return (Writable){ NULL };
}

static Writable find_in_agu(ArcXy *xy, uint32_t number)
{
    if (number - ARC_AUX_AGU_AP0 < ARC_AGU_POINTERS) {
        return (Writable){ &xy->pointer[number - ARC_AUX_AGU_AP0], UINT32_MAX };
    }
    if (number - ARC_AUX_AGU_OS0 < ARC_AGU_OFFSETS) {
        return (Writable){ &xy->offset[number - ARC_AUX_AGU_OS0], UINT32_MAX };
    }
    if (number - ARC_AUX_AGU_MOD0 < ARC_WINDOWS) {
        return (Writable){
            &xy->modifier[number - ARC_AUX_AGU_MOD0], ~R_AGU_MOD_UNUSED_MASK
        };
    }
    return (Writable){ NULL };
}

static Writable find_writable(CPUArcState *env, uint32_t number)
{
    switch (number) {
    case ARC_AUX_LP_START:
        return (Writable){ &env->lp_start, ~1 };
    case ARC_AUX_LP_END:
        return (Writable){ &env->lp_end, ~1 };
    case ARC_AUX_JLI_BASE:
        return (Writable){ &env->jli_base, ~3 };
    case ARC_AUX_LDI_BASE:
        return (Writable){ &env->ldi_base, ~3 };
    case ARC_AUX_EI_BASE:
        return (Writable){ &env->ei_base, ~3 };
    case ARC_AUX_AGU_AP0 ... ARC_AUX_AGU_MOD0 + ARC_WINDOWS - 1:
        return env_archcpu(env)->has_xy ? find_in_agu(&env->xy, number)
                                        : (Writable){ NULL };
    default:
        return find_in_extensions(env, number);
    }
}

static uint32_t read_aux(CPUArcState *env, uint32_t number, uintptr_t ra)
{
    const XiseTiming *timing = &env->xise.timing;
    Writable writable = find_writable(env, number);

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
    Writable writable = find_writable(env, number);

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
