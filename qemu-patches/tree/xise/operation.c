/*
 * Describe the units' instructions to the cycle model
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/unit.h"

static uint8_t slot_of(const XiseOp *op, XiseOperation operation,
                       XiseField field)
{
    const XiseRegisterSet *set = op->operand[field];

    if (set == XISE_INTEGER) {
        return operation.field[field];
    }
    return set && set->slot ? set->slot + operation.field[field]
                            : XISE_REG_NONE;
}

static void add_source(XiseInsn *insn, uint8_t slot)
{
    if (slot != XISE_REG_NONE) {
        uint8_t *free = memchr(insn->source, XISE_REG_NONE, XISE_MAX_SOURCES);

        assert(free);
        *free = slot;
    }
}

XiseInsn xise_operation_describe(XiseOperation operation)
{
    const XiseOp *op = xise_op(operation);
    uint8_t d = slot_of(op, operation, XISE_D);
    uint8_t written = op->writes ? op->writes->slot : XISE_REG_NONE;
    XiseInsn insn = {
        .kind = op->row->kind,
        .wait = op->wait ? XISE_WAIT_OP + op->number : XISE_WAIT_NONE,
    };

    for (XiseField field = XISE_S; field < XISE_FIELDS; field++) {
        add_source(&insn, slot_of(op, operation, field));
    }
    if (op->use_of_d != XISE_WRITES_D) {
        add_source(&insn, d);
    }
    if (op->reads) {
        add_source(&insn, op->reads->slot);
    }

    if (op->operand[XISE_D] && op->use_of_d != XISE_READS_D) {
        insn.dest = d;
        insn.second_dest = written;
    } else {
        insn.dest = written;
    }
    return insn;
}
