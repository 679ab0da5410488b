/*
 * Show GDB the extensions' registers and the cycle count
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/host-utils.h"
#include "xise/control.h"
#include "xise/registers.h"
#include "exec/gdbstub.h"

#define XML_NAME "xise.xml"

/* The XiseRegisters in GDB's order.  The register "cycles" follows them. */
static GPtrArray *shown;
static char *description;

static uint32_t *words_of(CPUArchState *env, const XiseRegister *reg)
{
    return (uint32_t *)((char *)env + reg->offset);
}

static int read_register(CPUArchState *env, GByteArray *buffer, int n)
{
    const XiseRegister *reg;

    if (n == shown->len) {
        return gdb_get_reg64(buffer, env->xise.timing.now);
    }
    reg = g_ptr_array_index(shown, n);
    for (unsigned i = 0; i < reg->bytes / 4; i++) {
        gdb_get_reg32(buffer, words_of(env, reg)[i]);
    }
    return reg->bytes;
}

static int write_register(CPUArchState *env, uint8_t *buffer, int n)
{
    const XiseRegister *reg;

    if (n == shown->len) {
        return sizeof(uint64_t);
    }
    reg = g_ptr_array_index(shown, n);
    for (unsigned i = 0; i < reg->bytes / 4; i++) {
        uint32_t *word = &words_of(env, reg)[i];

        xise_write_control(xise_control_at(&env->xise, reg->set, word),
                           ldl_p(buffer + 4 * i));
    }
    return reg->bytes;
}

/* In the description, all @types come before the @registers. */
static void describe(GString *types, GString *registers, const char *name,
                     unsigned bytes, int number)
{
    g_autofree char *type = g_strdup_printf("uint%u", 8 * bytes);

    /* GDB has no integers of other sizes. */
    if (!is_power_of_2(bytes) && !strstr(types->str, type)) {
        g_string_append_printf(types, "<vector id=\"%s\" type=\"uint32\" "
                               "count=\"%u\"/>", type, bytes / 4);
    }
    g_string_append_printf(registers, "<reg name=\"%s\" bitsize=\"%u\" "
                           "type=\"%s\" regnum=\"%d\" group=\"xise\"/>", name,
                           8 * bytes, type, number);
}

static void list_registers(CPUState *cs)
{
    const GArray *all = xise_registers(cs->env_ptr);
    GString *types = g_string_new("<?xml version=\"1.0\"?>"
                                  "<!DOCTYPE feature SYSTEM \"gdb-target.dtd\">"
                                  "<feature name=\"org.xise.extensions\">");
    g_autoptr(GString) registers = g_string_new("");

    shown = g_ptr_array_new();
    for (unsigned i = 0; i < all->len; i++) {
        XiseRegister *reg = &g_array_index(all, XiseRegister, i);

        if (reg->group == XISE_GROUP_EXTENSION) {
            describe(types, registers, reg->name, reg->bytes,
                     cs->gdb_num_regs + shown->len);
            g_ptr_array_add(shown, reg);
        }
    }
    describe(types, registers, "cycles", sizeof(uint64_t),
             cs->gdb_num_regs + shown->len);
    g_string_append_printf(types, "%s</feature>", registers->str);
    description = g_string_free(types, false);
}

void xise_gdb_add_registers(CPUState *cs)
{
    if (!shown) {
        list_registers(cs);
    }
    gdb_register_coprocessor(cs, read_register, write_register, shown->len + 1,
                             XML_NAME, 0);
}

const char *xise_gdb_get_xml(CPUState *cs, const char *name)
{
    return strcmp(name, XML_NAME) ? NULL : description;
}
