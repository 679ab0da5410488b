/*
 * The extensions' instructions but mmul, apart from any encoding
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_OPERATION_H
#define XISE_OPERATION_H

#include "xise/timing.h"

typedef enum XiseExtension {
    XISE_EXT_MMUL,
    XISE_EXT_PRESENT,
    XISE_EXT_MWORD,
    XISE_EXT_CRF,
    XISE_EXT_MALU,
    XISE_EXT_USER,
    XISE_EXT_COUNT,
} XiseExtension;

typedef enum XiseOp {
    XISE_OP_NONE,
    XISE_OP_ENC64,
    XISE_OP_DEC64,
    XISE_OP_KEYSCH,
    XISE_OP_MWORD,
    XISE_OP_SHACC,
    XISE_OP_RSACC,
    XISE_OP_CRF_ADD,
    XISE_OP_CRF_ADDC,
    XISE_OP_CRF_SUB,
    XISE_OP_CRF_SUBB,
    XISE_OP_CRF_CMP,
    XISE_OP_CRF_SHL,
    XISE_OP_CRF_SHR,
    XISE_OP_CRF_MUL,
    XISE_OP_CRF_MFHI,
    XISE_OP_CRF_MFLO,
    XISE_OP_CRF_MV,
    XISE_OP_CRF_SEL,
    XISE_OP_CRF_LUT,
    XISE_OP_CRF_ZEXT,
    XISE_OP_CRF_MTHI,
    XISE_OP_CRF_MTLO,
    XISE_OP_CRF_LD,
    XISE_OP_CRF_ST,
    XISE_OP_CRF_INS,
    XISE_OP_CRF_EXT,
    XISE_OP_MALU,
    XISE_OP_MALU_WR,
    XISE_OP_MALU_RD,
    XISE_OP_MALU_POLY,
    XISE_OP_MALU_RDPOLY,
    XISE_OP_MALU_MV,
    XISE_OP_USER,
    XISE_OP_COUNT,
} XiseOp;

/* What an operand field names. */
typedef enum XiseField {
    XISE_FIELD_UNUSED,
    XISE_FIELD_GPR,
    XISE_FIELD_CRF,
    XISE_FIELD_MALU,
} XiseField;

typedef struct XiseOpInfo {
    XiseExtension extension;
    XiseKind kind;
    XiseField d, s, t;
} XiseOpInfo;

extern const XiseOpInfo xise_op_info[XISE_OP_COUNT];

/*
 * A decoded instruction, which generated code passes on as a constant.  An
 * integer register has its number in the cycle model.
 */
typedef union XiseOperation {
    struct {
        uint8_t op;
        uint8_t d, s, t;    /* the destination and the sources */
        /* A lane, a word, an offset from s, a user's number, or mc:md. */
        int32_t imm;
    };
    uint64_t bits;
} XiseOperation;

QEMU_BUILD_BUG_ON(sizeof(XiseOperation) != sizeof(uint64_t));

static inline bool xise_op_accesses_memory(XiseOp op)
{
    return op == XISE_OP_CRF_LD || op == XISE_OP_CRF_ST;
}

static inline XiseMaluProduct xise_operation_product(XiseOperation operation)
{
    return (XiseMaluProduct){ operation.d, operation.s, operation.t,
                              operation.imm >> 5, operation.imm & 31 };
}

XiseInsn xise_operation_describe(XiseOperation operation);

/*
 * Run an operation that cannot fault.  @s and @t are the values of its
 * integer sources, and the result is that of its integer destination.
 */
uint32_t xise_operation_compute(CPUArchState *env, XiseOperation operation,
                                uint32_t s, uint32_t t);

/* The same for the malu.* instructions, which only move bits. */
uint32_t xise_operation_move(XiseMalu *unit, XiseOperation operation,
                             uint32_t s);

/* Run malu.  If it is illegal, leave the refusal and return false. */
bool xise_operation_malu(CPUArchState *env, XiseOperation operation);

/* Run an access.  @address includes the offset; a fault leaves by @ra. */
void xise_operation_access(CPUArchState *env, XiseOperation operation,
                           uint64_t address, uintptr_t ra);

#endif
