/*
 * The registers by name, for the trace and for GDB
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_REGISTERS_H
#define XISE_REGISTERS_H

#include "cpu.h"

typedef enum XiseRegisterGroup {
    XISE_GROUP_CORE,        /* the target's own part of the GDB stub has it */
    XISE_GROUP_EXTENSION,
} XiseRegisterGroup;

/* How a register is stored. */
typedef enum XiseRegisterForm {
    XISE_FORM_WORDS,        /* 32-bit words, the lowest first */
    XISE_FORM_64,
    /* A flag in a 32-bit word. */
    XISE_FORM_BIT_0,
    XISE_FORM_BIT_31,
    XISE_FORM_IS_ZERO,
} XiseRegisterForm;

typedef struct XiseRegister {
    char *name;
    XiseRegisterGroup group;
    XiseRegisterForm form;
    size_t offset;          /* in CPUArchState */
    unsigned bytes;
    uint32_t mask;          /* of a single word: the bits that can be set */
} XiseRegister;

#define XISE_MAX_REGISTER_WORDS XISE_MALU_WORDS

/* The registers that this CPU has, as an array of XiseRegister. */
const GArray *xise_registers(CPUArchState *env);

/* Each target has this, which calls the next two. */
void xise_target_list_registers(GArray *list, CPUArchState *env);

/* Add @storage, which is in @env.  The result lasts until the next call. */
G_GNUC_PRINTF(6, 7)
XiseRegister *xise_add_register(GArray *list, CPUArchState *env,
                                XiseRegisterGroup group, const void *storage,
                                unsigned bytes, const char *format, ...);

/* Add the state of the @extensions that are on. */
void xise_add_unit_registers(GArray *list, CPUArchState *env,
                             const bool *extensions,
                             XiseRegisterGroup controls);

/* Show GDB the group XISE_GROUP_EXTENSION, and the cycles. */
void xise_gdb_add_registers(CPUState *cs);

/* Their description if that has this @name, and otherwise NULL. */
const char *xise_gdb_get_xml(CPUState *cs, const char *name);

#endif
