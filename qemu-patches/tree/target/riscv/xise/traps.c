/*
 * Describe RISC-V's traps to the whole machine
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "track.h"
#include "xise.h"

static int signal_of(target_ulong cause)
{
    switch (cause) {
    case RISCV_EXCP_ILLEGAL_INST:
    case RISCV_EXCP_VIRT_INSTRUCTION_FAULT:
        return SIGILL;
    case RISCV_EXCP_BREAKPOINT:
        return SIGTRAP;
    case RISCV_EXCP_INST_ADDR_MIS:
    case RISCV_EXCP_LOAD_ADDR_MIS:
    case RISCV_EXCP_STORE_AMO_ADDR_MIS:
        return SIGBUS;
    default:
        return SIGSEGV;
    }
}

/*
 * Start-up code probes the core with mtvec at its own next instruction, and
 * then sets another.  A test may leave a fault's handler by longjmp(), and turn
 * interrupts on again.
 */
static bool is_abandoned(const CPUArchState *env, const XiseTrap *trap)
{
    return (env->mtvec & ~3) != trap->handler || env->mstatus & MSTATUS_MIE;
}

void riscv_xise_trap(CPURISCVState *env, bool is_interrupt, target_ulong cause)
{
    bool is_machine = env->priv == PRV_M;
    bool is_call = cause >= RISCV_EXCP_U_ECALL && cause <= RISCV_EXCP_M_ECALL;
    XiseTrap trap = {
        .kind = is_interrupt ? XISE_TRAP_INTERRUPT :
                is_call ? XISE_TRAP_CALL : XISE_TRAP_FAULT,
        .cause_name = is_machine ? "mcause" : "scause",
        .cause = is_machine ? env->mcause : env->scause,
        .pc = is_machine ? env->mepc : env->sepc,
        .handler = env->pc,
        .signal = signal_of(cause),
        .status = env->mstatus,
    };

    trap.address = trap.signal == SIGILL || trap.signal == SIGTRAP ? trap.pc :
                   is_machine ? env->mtval : env->stval;
    if (is_machine && trap.kind == XISE_TRAP_FAULT) {
        trap.is_abandoned = is_abandoned;
    }
    xise_machine_trap(env, &trap);
    riscv_xise_track_trap(is_machine);
}
