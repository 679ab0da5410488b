/*
 * A decoded RISC-V instruction, the same for its 16-bit and 32-bit forms
 *
 * The translator decodes each instruction once.  The cycle model (describe.c),
 * the constant-time checker (track.c) and the translation of the units'
 * instructions all work from the result.  QEMU's own decoder still decides
 * whether a standard instruction is legal, and translates it.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef RISCV_XISE_INSN_H
#define RISCV_XISE_INSN_H

#include "cpu.h"

/* Registers are numbered as in the scoreboard: x0 to x31, then f0 to f31. */
#define RISCV_F0 32

/* One op stands for all instructions that cost and pass on secrets alike. */
typedef enum RiscvOp {
    /* No pattern matches.  Each register field then counts as a source. */
    RISCV_OP_UNKNOWN,
    /* It writes no register: a fence, ebreak, or a privileged instruction. */
    RISCV_OP_NONE,

    RISCV_OP_CONSTANT,      /* rd = a public value */

    /* rd = rs1 OP (rs2 + imm), where one of those two is zero. */
    RISCV_OP_ADD, RISCV_OP_SUB, RISCV_OP_AND, RISCV_OP_OR, RISCV_OP_XOR,
    RISCV_OP_SLL, RISCV_OP_SRL, RISCV_OP_SRA, RISCV_OP_SLT, RISCV_OP_SLTU,
    RISCV_OP_MUL, RISCV_OP_MULH, RISCV_OP_DIV,
    RISCV_OP_ANDN, RISCV_OP_ORN,
    RISCV_OP_BSET, RISCV_OP_BCLR, RISCV_OP_BINV, RISCV_OP_BEXT,
    RISCV_OP_ROL, RISCV_OP_ROR,
    RISCV_OP_SEXTB, RISCV_OP_SEXTH, RISCV_OP_ZEXTH, RISCV_OP_REV8,
    RISCV_OP_SHADD,         /* rd = (rs1 << size) + rs2 */
    RISCV_OP_SHADDUW,       /* the same with the low word of rs1 */
    RISCV_OP_MIX,           /* any bit of rd may depend on any source bit */

    /* slt and sltu into x0 mark the rs2 bytes at rs1 as secret or public. */
    RISCV_OP_MARK_SECRET, RISCV_OP_MARK_PUBLIC,

    /* These access 1 << size bytes at rs1 + imm.  rs2 is what they store. */
    RISCV_OP_LOAD, RISCV_OP_LOADU, RISCV_OP_STORE,
    RISCV_OP_SC, RISCV_OP_SWAP, RISCV_OP_AMO,

    /* Each branch stands for its inverse too. */
    RISCV_OP_BEQ, RISCV_OP_BLT, RISCV_OP_BLTU, RISCV_OP_JUMP,

    /* The CSR is imm.  The operand is rs1 + size, where one is zero. */
    RISCV_OP_CSRRW, RISCV_OP_CSRRS, RISCV_OP_CSRRC,
    RISCV_OP_ECALL,
    RISCV_OP_TRAP_RETURN,   /* to the address in the CSR imm */

    RISCV_OP_UNIT,          /* @operation */

    /* The checker follows the rest only coarsely: see track-coarse.c. */
    RISCV_OP_FLOAD, RISCV_OP_FSTORE,    /* with the fields of a load or store */
    /* The result has the format size, and floating-point sources imm. */
    RISCV_OP_FLOAT,
    /* imm has bits 31:20 of the encoding, and size its field "width". */
    RISCV_OP_VLOAD, RISCV_OP_VSTORE,
    RISCV_OP_VECTOR,        /* only its scalar registers are listed */

    RISCV_OP_COUNT,
} RiscvOp;

/* The addressing modes of vector loads and stores.  The others are indexed. */
enum { RISCV_UNIT_STRIDE = 0, RISCV_STRIDED = 2 };

typedef struct RiscvInsn {
    RiscvOp op;
    uint8_t length;

    /* 0 is x0, or no register. */
    uint8_t rd, rs[XISE_MAX_SOURCES];
    /* With Zdinx on RV32, a double is in the named register and the next. */
    bool rd_is_pair, rs_are_pairs;

    bool is_narrow;         /* a 32-bit operation of RV64, such as addw */
    uint8_t size;
    int32_t imm;

    /* Its integer operands are also in @rd, and by XiseField in @rs. */
    XiseOperation operation;
} RiscvInsn;

/* A 16-bit @opcode is in the low half. */
RiscvInsn riscv_xise_decode(const RISCVCPUConfig *cfg, RISCVMXL xl,
                            uint32_t opcode);

/* Its part for the units: false unless one has the encoding, on or off. */
bool riscv_xise_decode_unit(uint32_t opcode, XiseOperation *operation);

/* The row and the registers that the cycle model counts it by. */
XiseInsn riscv_xise_describe(const RiscvInsn *insn);

#endif
