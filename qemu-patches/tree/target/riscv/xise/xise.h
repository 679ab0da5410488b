/*
 * The RISC-V side of xise
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef RISCV_XISE_H
#define RISCV_XISE_H

#include "cpu.h"

/* Check the CPU's properties, choose the core they name, and add the CSRs. */
bool riscv_xise_realize(RISCVCPU *cpu, Error **errp);
void riscv_xise_add_csrs(void);
void riscv_xise_take_over_counters(void);

/* Add the units that are on to an ISA string, which this reallocates. */
void riscv_xise_extend_isa_string(const RISCVCPU *cpu, char **isa);

#ifndef CONFIG_USER_ONLY
#include "xise/machine.h"

/*
 * The clock behind mtime, and a change of mtime or mtimecmp.  Both return
 * false if there is no cycle model, and the timer is the host's.
 */
bool riscv_xise_read_clock(uint64_t *cycles);
bool riscv_xise_set_timer(RISCVCPU *cpu, uint64_t mtime, uint64_t mtimecmp);

/*
 * The core has entered a trap, in the mode that it is now in.
 * @cause lacks the bit that marks an interrupt.
 */
void riscv_xise_trap(CPURISCVState *env, bool is_interrupt, target_ulong cause);
#endif

#endif
