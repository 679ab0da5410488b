/*
 * Run an ARC program, and serve its exceptions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu.h"
#include "user-internals.h"
#include "cpu_loop-common.h"
#include "signal-common.h"
#include "banks.h"

static void system_call(CPUArcState *env)
{
    uint32_t *r = env->r;
    abi_long result = do_syscall(env, r[ARC_SYSCALL_NUMBER], r[0], r[1], r[2],
                                 r[3], r[4], r[5], 0, 0);

    if (result != -QEMU_ERESTARTSYS && result != -QEMU_ESIGRETURN) {
        r[0] = result;
        arc_step_over(env, ARC_SYSCALL_LENGTH);
    }
}

void cpu_loop(CPUArcState *env)
{
    CPUState *cs = env_cpu(env);

    for (;;) {
        int exception;

        cpu_exec_start(cs);
        exception = cpu_exec(cs);
        cpu_exec_end(cs);
        process_queued_cpu_work(cs);

        switch (exception) {
        case ARC_EXCP_SYSCALL:
            system_call(env);
            if (cs->singlestep_enabled) {
                force_sig_fault(TARGET_SIGTRAP, TARGET_TRAP_BRKPT, env->pc);
            }
            break;
        case ARC_EXCP_ILLEGAL:
            force_sig_fault(TARGET_SIGILL, TARGET_ILL_ILLOPC, env->pc);
            break;
        case ARC_EXCP_BREAKPOINT:
        case EXCP_DEBUG:
            force_sig_fault(TARGET_SIGTRAP, TARGET_TRAP_BRKPT, env->pc);
            break;
        case EXCP_ATOMIC:
            cpu_exec_step_atomic(cs);
            break;
        case EXCP_INTERRUPT:
            break;
        default:
            g_assert_not_reached();
        }
        process_pending_signals(env);
    }
}

void target_cpu_copy_regs(CPUArchState *env, struct target_pt_regs *regs)
{
    env->pc = regs->pc & ~1;
    env->r[ARC_SP] = regs->sp;
    arc_load_banks(env_archcpu(env));
}
