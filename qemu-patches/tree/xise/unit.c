/*
 * Number the units' rows, parameters, registers and instructions at start-up
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/module.h"
#include "xise/control.h"
#include "xise/unit.h"

const XiseUnit *xise_units[XISE_UNIT_COUNT];
XiseRegisterSet xise_integer_registers = { .is_untimed = true };
const XiseOp *xise_ops[XISE_MAX_OPS + 1];
uint8_t xise_control_slots[XISE_MAX_SLOTS - XISE_FIRST_UNIT_SLOT + 1];

QEMU_BUILD_BUG_ON(XISE_WAIT_OP + XISE_MAX_OPS > UINT8_MAX);

static unsigned unit_count, op_count, slot_count = XISE_FIRST_UNIT_SLOT;

void xise_give_slots(XiseRegisterSet *set, bool is_indexed)
{
    if (!set || set->slot || set->is_untimed) {
        return;
    }
    if (set->timed_as) {
        xise_give_slots(set->timed_as, is_indexed);
        set->slot = set->timed_as->slot;
        return;
    }
    set->slot = slot_count;
    slot_count += is_indexed ? set->count : 1;
    assert(slot_count <= XISE_MAX_SLOTS);
    if (set->csr) {
        *(uint8_t *)memchr(xise_control_slots, 0,
                           sizeof(xise_control_slots)) = set->slot;
    }
}

void xise_add_op(XiseOp *op)
{
    assert(op_count < XISE_MAX_OPS);
    assert(op->row && !(op->compute && op->execute));
    /* There is no safe default, as only the unit knows what it changes. */
    assert(op->track);
    op->number = op_count++;
    xise_ops[op->number] = op;
    for (XiseField field = 0; field < XISE_FIELDS; field++) {
        xise_give_slots(op->operand[field], true);
    }
    xise_give_slots(op->reads, false);
    xise_give_slots(op->writes, false);
}

/*
 * Every emulator adds every unit, even one that its target lacks.  So all take
 * the same model files, and any of them can print the whole catalog.
 */
static void add_unit(XiseUnit *unit)
{
    unit->number = unit_count++;
    xise_units[unit->number] = unit;
    if (unit->init) {
        unit->init();
    }
    XISE_FOR_EACH(row, unit->rows) {
        xise_model_add_row(row);
    }
    XISE_FOR_EACH(parameter, unit->parameters) {
        parameter->targets = unit->targets;
        xise_model_add_parameter(parameter);
    }
    XISE_FOR_EACH(set, unit->registers) {
        xise_add_controls(unit, set);
    }
    XISE_FOR_EACH(op, unit->ops) {
        op->unit = unit;
        if (op->compute || op->execute) {
            xise_add_op(op);
        }
    }
}

#define ADD_UNIT(NAME, TYPE) add_unit(&xise_##NAME##_unit);

static void xise_add_units(void)
{
    xise_model_add_base();
    XISE_UNITS(ADD_UNIT)
}

type_init(xise_add_units)

char *xise_register_name(const XiseRegisterSet *set, unsigned index)
{
    return set->count ? g_strdup_printf("%s%u", set->name, index)
                      : g_strdup(set->name);
}

bool xise_refuse(XiseState *xise, const char *format, ...)
{
    XiseRefusal *refusal = &xise->refusal;
    va_list arguments;

    *refusal = (XiseRefusal){ .pc = xise->timing.pc, .reason = "unit" };
    va_start(arguments, format);
    vsnprintf(refusal->cause, sizeof(refusal->cause), format, arguments);
    va_end(arguments);
    return false;
}
