/*
 * The RISC-V side of xise
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef RISCV_XISE_H
#define RISCV_XISE_H

#include "cpu.h"
#include "xise/observer/observer.h"

/* The cycle model knows x0 to x31 by their numbers; f0 to f31 follow them. */
#define RISCV_XISE_F0 32

/* False unless @opcode is an operation of an extension that is on. */
bool riscv_xise_decode(const RISCVCPUConfig *cfg, uint32_t opcode,
                       XiseOperation *operation);

/* The kind and the registers of a 16-bit or 32-bit instruction. */
XiseInsn riscv_xise_describe(const RISCVCPUConfig *cfg, RISCVMXL xl,
                             uint32_t opcode);

/* Check the CPU's properties, choose the core they name, and add the CSRs. */
bool riscv_xise_realize(RISCVCPU *cpu, Error **errp);
void riscv_xise_add_csrs(CPURISCVState *env);
void riscv_xise_take_over_counters(void);

#ifdef CONFIG_USER_ONLY
/* The observer's record of the instruction at @pc, which @insn describes. */
XiseSite *riscv_xise_site(const RISCVCPUConfig *cfg, uint64_t pc,
                          uint32_t opcode, XiseInsn insn);
#else
/*
 * The clock behind mtime, and a change of mtime or mtimecmp.  Both return
 * false if there is no cycle model, and the timer is the host's.
 */
bool riscv_xise_read_clock(uint64_t *cycles);
bool riscv_xise_set_timer(RISCVCPU *cpu, uint64_t mtime, uint64_t mtimecmp);

/* Let the main loop take an interrupt before the instruction at @ra. */
G_NORETURN void riscv_xise_leave_block(CPURISCVState *env, uintptr_t ra);

/* For wfi: if the timer will end the wait, let the cycles until then pass. */
void riscv_xise_wait(CPURISCVState *env);
#endif

#endif
