/*
 * Decode the units' instructions, by the encodings in their descriptors
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "insn.h"
#include "xise/unit.h"

#define MAJOR_OPCODE 0x7f

/* Read a field, and clear it in @rest, which ends up as the fixed bits. */
static unsigned take_bits(uint32_t *rest, int start, int length)
{
    unsigned value = extract32(*rest, start, length);

    *rest = deposit32(*rest, start, length, 0);
    return value;
}

static unsigned take_field(uint32_t *rest, XiseField field)
{
    static const uint8_t start[] = {
        [XISE_D] = 7, [XISE_S] = 15, [XISE_T] = 20, [XISE_U] = 27,
    };
    unsigned high;

    if (field != XISE_V) {
        return take_bits(rest, start[field], 5);
    }
    high = take_bits(rest, 25, 2);
    return high << 3 | take_bits(rest, 12, 3);
}

static int take_immediate(uint32_t *rest, const XiseOp *op)
{
    unsigned low;

    switch (op->immediate) {
    case XISE_IMM_INDEX:
        return take_bits(rest, 25, 7);
    case XISE_IMM_OFFSET:
        /* The low five bits are in the register field that is free. */
        low = take_field(rest, op->operand[XISE_T] ? XISE_D : XISE_T);
        return sextract32(take_bits(rest, 25, 7) << 5 | low, 0, 12);
    case XISE_IMM_V:
        return take_field(rest, XISE_V);
    case XISE_IMM_T:
        return take_field(rest, XISE_T);
    default:
        return 0;
    }
}

static bool matches(const XiseOp *op, uint32_t opcode, XiseOperation *operation)
{
    *operation = (XiseOperation){ .op = op->number };
    for (XiseField field = 0; field < XISE_FIELDS; field++) {
        if (op->operand[field]) {
            operation->field[field] = take_field(&opcode, field);
        }
    }
    operation->imm = take_immediate(&opcode, op);
    return opcode == op->riscv && (op->immediate != XISE_IMM_INDEX ||
                                   operation->imm < op->index_count);
}

bool riscv_xise_decode_unit(uint32_t opcode, XiseOperation *operation)
{
    for (const XiseOp **op = xise_ops; *op; op++) {
        if (!(((*op)->riscv ^ opcode) & MAJOR_OPCODE) &&
            matches(*op, opcode, operation)) {
            return true;
        }
    }
    return false;
}
