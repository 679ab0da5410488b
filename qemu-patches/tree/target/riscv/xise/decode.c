/*
 * Decode a RISC-V instruction into a RiscvInsn
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "insn.h"
#include "xise/unit.h"

/* The field "fmt" of a floating-point instruction. */
#define FORMAT_DOUBLE 1

typedef struct DisasContext {
    const RISCVCPUConfig *cfg;
    RISCVMXL xl;
    RiscvInsn *insn;
} DisasContext;

static int short_register(DisasContext *ctx, int field)
{
    return 8 + field;
}

/* With Zfinx, floating-point numbers are in the integer registers. */
static int float_register(DisasContext *ctx, int field)
{
    return ctx->cfg->ext_zfinx ? field : RISCV_F0 + field;
}

static int short_float_register(DisasContext *ctx, int field)
{
    return float_register(ctx, short_register(ctx, field));
}

/* @field is mode:rs2.  Only a strided vector access has a scalar in rs2. */
static int stride_register(DisasContext *ctx, int field)
{
    return field >> 5 == RISCV_STRIDED ? field & 31 : 0;
}

static int times_4(DisasContext *ctx, int field)
{
    return field * 4;
}

static int times_8(DisasContext *ctx, int field)
{
    return field * 8;
}

static int times_16(DisasContext *ctx, int field)
{
    return field * 16;
}

#include "decode-xise32.c.inc"
#include "decode-xise16.c.inc"

typedef arg_insn Fields;

static bool take(RiscvInsn *insn, RiscvOp op, const Fields *a)
{
    *insn = (RiscvInsn){
        .op = op, .length = insn->length,
        .rd = a->rd, .rs = { a->rs1, a->rs2, a->rs3 },
        .is_narrow = a->narrow, .size = a->size, .imm = a->imm,
    };
    return true;
}

/* The pattern NAME is the op OP, on a CPU for which CONDITION holds. */
#define PATTERN_IF(NAME, OP, CONDITION)                             \
    static bool trans_##NAME(DisasContext *ctx, Fields *a)          \
    {                                                               \
        return (CONDITION) && take(ctx->insn, RISCV_OP_##OP, a);    \
    }
#define PATTERN(OP) PATTERN_IF(OP, OP, true)

PATTERN(NONE)
PATTERN(CONSTANT)
PATTERN(ADD)
PATTERN(SUB)
PATTERN(AND)
PATTERN(OR)
PATTERN(XOR)
PATTERN(SLL)
PATTERN(SRL)
PATTERN(SRA)
PATTERN(SLT)
PATTERN(SLTU)
PATTERN(MUL)
PATTERN(MULH)
PATTERN(DIV)
PATTERN(ANDN)
PATTERN(ORN)
PATTERN(BSET)
PATTERN(BCLR)
PATTERN(BINV)
PATTERN(BEXT)
PATTERN(ROL)
PATTERN(ROR)
PATTERN(SEXTB)
PATTERN(SEXTH)
PATTERN(ZEXTH)
PATTERN(REV8)
PATTERN(SHADD)
PATTERN(SHADDUW)
PATTERN(MIX)
PATTERN(MARK_SECRET)
PATTERN(MARK_PUBLIC)
PATTERN(LOAD)
PATTERN(LOADU)
PATTERN(STORE)
PATTERN(SC)
PATTERN(SWAP)
PATTERN(AMO)
PATTERN(BEQ)
PATTERN(BLT)
PATTERN(BLTU)
PATTERN(JUMP)
PATTERN(CSRRW)
PATTERN(CSRRS)
PATTERN(CSRRC)
PATTERN(ECALL)
PATTERN(TRAP_RETURN)
PATTERN(FLOAT)
PATTERN(VLOAD)
PATTERN(VSTORE)
PATTERN(VECTOR)

PATTERN_IF(FLOAD, FLOAD, a->size)
PATTERN_IF(FSTORE, FSTORE, a->size)
PATTERN_IF(ADD_RV64, ADD, ctx->xl != MXL_RV32)
PATTERN_IF(LOAD_RV64, LOAD, ctx->xl != MXL_RV32)
PATTERN_IF(STORE_RV64, STORE, ctx->xl != MXL_RV32)
PATTERN_IF(ZEXTH_RV32, ZEXTH, ctx->xl == MXL_RV32)
PATTERN_IF(MIX_VENTANA, MIX, ctx->cfg->ext_XVentanaCondOps)

static void take_operation(RiscvInsn *insn, XiseOperation operation)
{
    const XiseOp *op = xise_op(operation);

    insn->op = RISCV_OP_UNIT;
    insn->operation = operation;
    insn->rd = xise_writes_integer(op) ? operation.d : 0;
    for (XiseField field = 0; field < XISE_INTEGER_FIELDS; field++) {
        insn->rs[field] = xise_reads_integer(op, field) ? operation.field[field]
                                                        : 0;
    }
}

/*
 * Any register that the standard formats can name may be a source.  rd may or
 * may not be written, which is like being read and then written.
 */
static void take_unknown(RiscvInsn *insn, uint32_t opcode)
{
    insn->op = RISCV_OP_UNKNOWN;
    if (insn->length == 4) {
        insn->rs[0] = extract32(opcode, 15, 5);
        insn->rs[1] = extract32(opcode, 20, 5);
        insn->rs[2] = extract32(opcode, 27, 5);
        insn->rs[3] = insn->rd = extract32(opcode, 7, 5);
    } else {
        /* All free encodings have the 3-bit fields.  Quadrant 0 loads. */
        insn->rs[0] = 8 + extract32(opcode, 7, 3);
        insn->rs[1] = 8 + extract32(opcode, 2, 3);
        insn->rd = insn->rs[opcode & 3 ? 0 : 1];
    }
}

/*
 * An instruction of a unit that is off traps, and takes the row "other".  But a
 * row whose cycles are counted as it runs charges nothing for any trap.
 */
static bool counts_as_unit(const RISCVCPUConfig *cfg, XiseOperation operation)
{
    const XiseOp *op = xise_op(operation);

    return xise_can_run(&cfg->xise, op) || op->row->rate;
}

RiscvInsn riscv_xise_decode(const RISCVCPUConfig *cfg, RISCVMXL xl,
                            uint32_t opcode)
{
    RiscvInsn insn = { .length = (opcode & 3) == 3 ? 4 : 2 };
    DisasContext ctx = { cfg, xl, &insn };
    XiseOperation operation;

    if (insn.length == 4 && riscv_xise_decode_unit(opcode, &operation) &&
        counts_as_unit(cfg, operation)) {
        take_operation(&insn, operation);
    } else if (!(insn.length == 4 ? decode32(&ctx, opcode)
                                  : decode16(&ctx, opcode))) {
        take_unknown(&insn, opcode);
    }
    if (insn.op == RISCV_OP_FLOAT && cfg->ext_zdinx && xl == MXL_RV32) {
        insn.rd_is_pair = insn.size == FORMAT_DOUBLE && insn.rd;
        insn.rs_are_pairs = insn.imm == FORMAT_DOUBLE;
    }
    return insn;
}
