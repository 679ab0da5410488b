/*
 * What the report says of an ARC instruction, so that xise-run decodes none
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "cpu.h"
#include "insn.h"
#include "xise/memory.h"
#include "xise/report.h"
#include "xise/unit.h"

/* In code, the high half of a word comes first.  A half that is absent is 0. */
static uint32_t word_at(uint32_t address)
{
    return xise_peek(address, 2) << 16 | xise_peek(address + 2, 2);
}

static void put_operand(JSONWriter *json, const ArcInsn *insn,
                        ArcOperand operand)
{
    if (operand.kind == ARC_OPERAND_LIMM) {
        operand = arc_constant(word_at(insn->pc + 4));
    } else if (operand.kind == ARC_OPERAND_NONE) {
        operand = arc_constant(0);
    }
    json_writer_start_object(json, NULL);
    json_writer_bool(json, "is_register", operand.kind == ARC_OPERAND_REGISTER);
    json_writer_uint64(json, "value", operand.value);
    json_writer_end_object(json);
}

static void put_apex(JSONWriter *json, const ArcInsn *insn)
{
    static const unsigned counts[] = {
        [XISE_APEX_NOP] = 0, [XISE_APEX_2OP] = 2, [XISE_APEX_3OP] = 3,
    };
    const XiseOp *op = xise_op(insn->operation);

    json_writer_start_object(json, "apex");
    json_writer_str(json, "extension", op->unit->name);
    json_writer_str(json, "name", op->name);
    json_writer_start_array(json, "operands");
    for (unsigned i = 0; i < counts[op->apex.syntax]; i++) {
        put_operand(json, insn, insn->encoded[i]);
    }
    json_writer_end_array(json);
    json_writer_end_object(json);
}

void xise_target_report_instruction(JSONWriter *json, CPUArchState *env,
                                    uint32_t pc)
{
    ArcInsn insn = arc_decode(env_archcpu(env), pc, word_at(pc), false);

    json_writer_uint64(json, "length", insn.length);
    if (insn.op == ARC_OP_APEX || insn.op == ARC_OP_APEX_EXECUTE) {
        put_apex(json, &insn);
    }
}
