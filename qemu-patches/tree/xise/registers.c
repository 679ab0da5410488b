/*
 * The registers by name, for the trace and for GDB
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/registers.h"

XiseRegister *xise_add_register(GArray *list, CPUArchState *env,
                                XiseRegisterGroup group, const void *storage,
                                unsigned bytes, const char *format, ...)
{
    XiseRegister reg = {
        .group = group,
        .form = bytes == 8 ? XISE_FORM_64 : XISE_FORM_WORDS,
        .offset = (const char *)storage - (const char *)env,
        .bytes = bytes,
        .mask = UINT32_MAX,
    };
    va_list arguments;

    va_start(arguments, format);
    reg.name = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_array_append_val(list, reg);
    return &g_array_index(list, XiseRegister, list->len - 1);
}

void xise_add_unit_registers(GArray *list, CPUArchState *env,
                             const bool *extensions, XiseRegisterGroup controls)
{
    const XiseRegisterGroup group = XISE_GROUP_EXTENSION;
    XiseState *xise = &env->xise;

    for (unsigned i = XISE_CONTROL_FIRST; i <= XISE_CONTROL_LAST; i++) {
        XiseControl control = xise_state_control(xise, i);

        if (control.word && extensions[control.extension]) {
            xise_add_register(list, env, controls, control.word, 4, "%s",
                              control.name)->mask = control.mask;
        }
    }
    if (extensions[XISE_EXT_MWORD]) {
        xise_add_register(list, env, group, xise->mword.acc,
                          sizeof(xise->mword.acc), "acc");
    }
    if (extensions[XISE_EXT_CRF]) {
        for (int i = 0; i < XISE_CRF_REGS; i++) {
            xise_add_register(list, env, group, &xise->crf.reg[i],
                              sizeof(XiseWide), "c%d", i);
        }
        xise_add_register(list, env, group, &xise->crf.hi, sizeof(XiseWide),
                          "hi");
        xise_add_register(list, env, group, &xise->crf.lo, sizeof(XiseWide),
                          "lo");
    }
    if (extensions[XISE_EXT_MALU]) {
        for (int i = 1; i < XISE_MALU_REGS; i++) {
            xise_add_register(list, env, group, &xise->malu.reg[i],
                              sizeof(XisePolynomial), "m%d", i);
        }
        xise_add_register(list, env, group, &xise->malu.poly,
                          sizeof(XisePolynomial), "poly");
    }
}

/* All CPUs of a process are alike. */
const GArray *xise_registers(CPUArchState *env)
{
    static GArray *list;

    if (!list) {
        list = g_array_new(false, false, sizeof(XiseRegister));
        xise_target_list_registers(list, env);
    }
    return list;
}
