/*
 * Show GDB the auxiliary registers of the whole machine
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "machine.h"
#include "exec/gdbstub.h"
#include "xise/registers.h"

#define XML_NAME "arc-machine.xml"

/* The registers' numbers, in GDB's order. */
static uint16_t numbers[ARC_AUX_COUNT];
static char *description;

static int read_register(CPUArcState *env, GByteArray *buffer, int n)
{
    return gdb_get_reg32(buffer, arc_peek_aux(env, numbers[n]));
}

static int write_register(CPUArcState *env, uint8_t *buffer, int n)
{
    arc_poke_aux(env, numbers[n], ldl_p(buffer));
    return 4;
}

void arc_gdb_add_machine(CPUState *cs)
{
    GString *xml = g_string_new("<?xml version=\"1.0\"?>"
                                "<!DOCTYPE feature SYSTEM \"gdb-target.dtd\">"
                                "<feature name=\"org.xise.arc.machine\">");
    unsigned count = 0;

    for (unsigned number = 0; number < ARC_AUX_COUNT; number++) {
        /* bta is in arc-aux.xml. */
        if (arc_aux[number].name && number != ARC_AUX_BTA) {
            g_string_append_printf(xml, "<reg name=\"%s\" bitsize=\"32\" "
                                   "type=\"uint32\" regnum=\"%u\" "
                                   "group=\"system\"/>", arc_aux[number].name,
                                   cs->gdb_num_regs + count);
            numbers[count++] = number;
        }
    }
    g_string_append(xml, "</feature>");
    description = g_string_free(xml, false);
    gdb_register_coprocessor(cs, read_register, write_register, count, XML_NAME,
                             0);
}

const char *arc_gdb_get_xml(CPUState *cs, const char *name)
{
    return strcmp(name, XML_NAME) ? xise_gdb_get_xml(cs, name) : description;
}
