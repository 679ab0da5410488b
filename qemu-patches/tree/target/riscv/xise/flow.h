/*
 * A RISC-V instruction, decoded for following secrets through it
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef RISCV_XISE_FLOW_H
#define RISCV_XISE_FLOW_H

#include "xise.h"

/* One stands for all instructions in which secrets flow alike. */
typedef enum RiscvFlowOp {
    FLOW_UNKNOWN,
    FLOW_NONE,
    FLOW_CONSTANT,

    /* rd = rs1 OP (rs2 + imm), where one of those two is zero. */
    FLOW_ADD, FLOW_SUB, FLOW_AND, FLOW_OR, FLOW_XOR, FLOW_SLL, FLOW_SRL,
    FLOW_SRA, FLOW_SLT, FLOW_SLTU, FLOW_MUL, FLOW_MULH, FLOW_DIV,
    FLOW_ANDN, FLOW_ORN, FLOW_BSET, FLOW_BCLR, FLOW_BINV, FLOW_BEXT, FLOW_ROL,
    FLOW_ROR, FLOW_SEXTB, FLOW_SEXTH, FLOW_ZEXTH, FLOW_REV8, FLOW_SHADD,
    FLOW_SHADDUW, FLOW_MIX,

    /* The address is rs1 + imm. */
    FLOW_LOAD, FLOW_LOADU, FLOW_STORE, FLOW_SC, FLOW_SWAP, FLOW_AMO,

    FLOW_BEQ, FLOW_BLT, FLOW_BLTU, FLOW_JUMP,
    FLOW_CSR, FLOW_ECALL,
    FLOW_MMUL, FLOW_OPERATION,
} RiscvFlowOp;

typedef struct RiscvFlow {
    RiscvFlowOp op;
    uint32_t opcode;
    XiseInsn registers;
    int32_t imm;
    bool is_narrow;
    unsigned size;
    XiseOperation operation;
} RiscvFlow;

XiseTracker *riscv_xise_tracker(const RiscvFlow *flow);

#endif
