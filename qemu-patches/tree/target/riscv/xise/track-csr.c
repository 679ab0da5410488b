/*
 * Follow secrets through RISC-V's CSRs
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "track.h"
#include "xise/control.h"

/* A CSR that just holds a value, with the shadow of that value. */
typedef struct Holder {
    uint32_t value;
    uint32_t *secret;       /* NULL for any other CSR */
    uint32_t mask;
} Holder;

#ifdef CONFIG_USER_ONLY

static Holder standard_holder(CPURISCVState *env, unsigned number)
{
    return (Holder){ };
}

/* It is the floating-point or the vector unit's. */
static void track_other_write(unsigned number, XiseValue operand)
{
    xise_find_if(operand.secret, XISE_UNKNOWN_INSTRUCTION);
}

#else

#define HOLDER(NAME) ((Holder){ env->NAME, &xise_secrets.NAME, UINT32_MAX })

/* Handlers keep registers in the first two, and may in the others. */
static Holder standard_holder(CPURISCVState *env, unsigned number)
{
    switch (number) {
    case CSR_MSCRATCH:
        return HOLDER(mscratch);
    case CSR_SSCRATCH:
        return HOLDER(sscratch);
    case CSR_MEPC:
        return HOLDER(mepc);
    case CSR_SEPC:
        return HOLDER(sepc);
    case CSR_MCAUSE:
        return HOLDER(mcause);
    case CSR_SCAUSE:
        return HOLDER(scause);
    case CSR_MTVAL:
        return HOLDER(mtval);
    case CSR_STVAL:
        return HOLDER(stval);
    default:
        return (Holder){ };
    }
}

/* A privileged CSR steers traps, interrupts or the protection of memory. */
static void track_other_write(unsigned number, XiseValue operand)
{
    xise_find_if(operand.secret, extract32(number, 8, 2) == PRV_U
                                 ? XISE_UNKNOWN_INSTRUCTION
                                 : XISE_LEAK_CONTROL);
    /* The shadow of memory would not know that two addresses are the same. */
    xise_find_if(number == CSR_SATP ? operand.bits & SATP32_MODE : 0,
                 XISE_UNKNOWN_PAGING);
}

/* An access to a secret address is a finding already, so mtval is public. */
void riscv_xise_track_trap(bool is_machine)
{
    if (is_machine) {
        xise_secrets.mepc = xise_secrets.mcause = xise_secrets.mtval = 0;
    } else {
        xise_secrets.sepc = xise_secrets.scause = xise_secrets.stval = 0;
    }
}

#endif

static Holder holder_of(CPURISCVState *env, unsigned number)
{
    XiseControl control = xise_control(&env->xise, number);

    if (!control.word) {
        return standard_holder(env, number);
    }
    return (Holder){
        *control.word, xise_secret_of(env, control.word), control.mask
    };
}

void riscv_xise_track_csr(CPURISCVState *env, RiscvInsn insn)
{
    Holder holder = holder_of(env, insn.imm);
    XiseValue operand = riscv_xise_value(env, insn.rs[0]);
    XiseValue old;

    operand.bits += insn.size;
    if (!holder.secret) {
        track_other_write(insn.imm, operand);
        riscv_xise_track_result(
            insn.rd, xise_secret_mixed(riscv_xise_csr_is_secret(insn.imm)));
        return;
    }
    old = (XiseValue){ holder.value, *holder.secret };
    riscv_xise_track_result(insn.rd, old.secret);
    if (insn.op == RISCV_OP_CSRRW) {
        xise_track_word(holder.secret, operand.secret & holder.mask);
    } else if (insn.rs[0] || insn.size) {
        xise_track_word(holder.secret, holder.mask &
                        (insn.op == RISCV_OP_CSRRS
                         ? xise_secret_or(old, operand)
                         : xise_secret_and(old, xise_not(operand))));
    }
}

void riscv_xise_track_trap_return(CPURISCVState *env, unsigned csr)
{
    Holder address = standard_holder(env, csr);

    xise_find_if(address.secret ? *address.secret : 0, XISE_LEAK_JUMP);
}
