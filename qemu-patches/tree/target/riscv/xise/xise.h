/*
 * The RISC-V side of xise
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef RISCV_XISE_H
#define RISCV_XISE_H

#include "cpu.h"

/* The cycle model knows x0 to x31 by their numbers; f0 to f31 follow them. */
#define RISCV_XISE_F0 32

/* The kind and the registers of a 16-bit or 32-bit instruction. */
XiseInsn riscv_xise_describe(const RISCVCPUConfig *cfg, RISCVMXL xl,
                             uint32_t opcode);

/* Choose the core that the CPU's properties name, and add the CSRs. */
bool riscv_xise_realize(RISCVCPU *cpu, Error **errp);

#endif
