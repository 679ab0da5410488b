/*
 * Follow secrets through RISC-V's instructions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef RISCV_XISE_TRACK_H
#define RISCV_XISE_TRACK_H

#include "insn.h"
#include "xise/observer/track.h"

/* The observer's record of @insn, which is at @pc. */
XiseSite *riscv_xise_site(uint64_t pc, const RiscvInsn *insn);

/*
 * For a floating-point, vector or unknown instruction.  It takes a copy, as an
 * escaping pointer would keep each XISE_TRACKER's instruction in memory.
 */
void riscv_xise_track_coarsely(CPURISCVState *env, RiscvInsn copy);

/* Whether those may have put a secret into this standard CSR. */
bool riscv_xise_csr_is_secret(unsigned number);

/* For an instruction that accesses a CSR.  It takes a copy, as above. */
void riscv_xise_track_csr(CPURISCVState *env, RiscvInsn insn);

/* For entering a trap, and for returning to the address in the CSR @csr. */
void riscv_xise_track_trap(bool is_machine);
void riscv_xise_track_trap_return(CPURISCVState *env, unsigned csr);

static inline XiseValue riscv_xise_value(const CPURISCVState *env, unsigned reg)
{
    return (XiseValue){ env->gpr[reg], xise_secrets.gpr[reg] };
}

/* The running instruction writes x@reg, with these secret bits. */
static inline void riscv_xise_track_result(unsigned reg, target_ulong secret)
{
    if (reg) {
        xise_track_save(&xise_secrets.gpr[reg], sizeof(secret));
        xise_secrets.gpr[reg] = secret;
        xise_track_write(&xise_secrets.gpr[reg]);
    }
}

#endif
