/*
 * The registers of an ARC CPU by name
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "machine/machine.h"
#include "xise/registers.h"

static XiseRegister *add(GArray *list, CPUArcState *env,
                         XiseRegisterGroup group, const uint32_t *word,
                         const char *name)
{
    return xise_add_register(list, env, group, word, 4, "%s", name);
}

static void add_core(GArray *list, CPUArcState *env)
{
    static const char *const names[ARC_REG_COUNT] = {
        [ARC_GP] = "gp", [ARC_FP] = "fp", [ARC_SP] = "sp",
        [ARC_SP + 1] = "ilink", [ARC_BLINK] = "blink",
        [ARC_LP_COUNT] = "lp_count",
    };
    const XiseRegisterGroup group = XISE_GROUP_CORE;

    for (int i = 0; i < ARC_REG_COUNT; i++) {
        if (names[i]) {
            add(list, env, group, &env->r[i], names[i]);
        } else if (arc_has_register(i)) {
            xise_add_register(list, env, group, &env->r[i], 4, "r%d", i);
        }
    }
    add(list, env, group, &env->zf, "Z")->form = XISE_FORM_IS_ZERO;
    add(list, env, group, &env->nf, "N")->form = XISE_FORM_BIT_31;
    add(list, env, group, &env->cf, "C")->form = XISE_FORM_BIT_0;
    add(list, env, group, &env->vf, "V")->form = XISE_FORM_BIT_31;
    add(list, env, group, &env->lp_start, "lp_start");
    add(list, env, group, &env->lp_end, "lp_end");
    add(list, env, group, &env->jli_base, "jli_base");
    add(list, env, group, &env->ldi_base, "ldi_base");
    add(list, env, group, &env->ei_base, "ei_base");
}

/* A count is not kept up to date, and would hide that a loop is endless. */
static bool is_count(CPUArcState *env, const uint32_t *word)
{
    const ArcTimer *timer = env->machine.clocks.timer;

    return word == &timer[0].count || word == &timer[1].count;
}

static void add_machine(GArray *list, CPUArcState *env)
{
    for (const ArcAux *aux = arc_aux; aux < arc_aux + ARC_AUX_COUNT; aux++) {
        if (aux->offset && !is_count(env, arc_aux_word(env, aux))) {
            add(list, env, XISE_GROUP_CORE, arc_aux_word(env, aux), aux->name);
        }
    }
    add(list, env, XISE_GROUP_CORE, &env->machine.frame_status, "status32");
}

void xise_target_list_registers(GArray *list, CPUArchState *env)
{
    add_core(list, env);
    if (ARC_IS_MACHINE) {
        add_machine(list, env);
    }
    xise_add_unit_registers(list, env, XISE_GROUP_EXTENSION);
}
