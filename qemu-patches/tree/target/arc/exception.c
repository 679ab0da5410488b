/*
 * Raise ARC's illegal-instruction exception, and a process's system calls
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "cpu.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"
#include "machine/machine.h"

/* xise-run has a sentence for each. */
static const char *const refusal_names[ARC_REFUSAL_COUNT] = {
    [ARC_RESERVED]         = "reserved",
    [ARC_RESERVED_APEX]    = "reserved-apex",
    [ARC_TRAP]             = "trap",
    [ARC_PRIVILEGED]       = "privileged",
    [ARC_PRIVILEGED_AUX]   = "privileged-aux",
    [ARC_PRIVILEGED_ILINK] = "privileged-ilink",
    [ARC_ABSENT_CONDITION] = "absent-condition",
    [ARC_ABSENT_REGISTER]  = "absent-register",
    [ARC_BAD_DESTINATION]  = "bad-destination",
    [ARC_BAD_PAIR]         = "bad-pair",
    [ARC_BAD_UPDATE]       = "bad-update",
    [ARC_DELAYED_LIMM]     = "delayed-limm",
    [ARC_LIMM_IN_SLOT]     = "limm-in-slot",
    [ARC_JUMP_IN_SLOT]     = "jump-in-slot",
    [ARC_ABSENT_AUX]       = "absent-aux",
    [ARC_READ_ONLY_AUX]    = "read-only-aux",
    [ARC_ABSENT_ACCUMULATOR] = "absent-accumulator",
    [ARC_ABSENT_EXTENSION] = "absent-extension",
    [ARC_APEX_CONDITION]   = "apex-condition",
    [ARC_APEX_FLAGS]       = "apex-flags",
    [ARC_BAD_UNIT_REGISTER] = "bad-unit-register",
    [ARC_BAD_U6]           = "bad-u6",
    [ARC_BAD_INDEX]        = "bad-index",
    [ARC_BAD_CONSTANT]     = "bad-constant",
    [ARC_BAD_SOURCE_IN_A]  = "bad-source-in-a",
    [ARC_ABSENT_WINDOW]    = "absent-window",
    [ARC_WINDOW_IN_ENCODING] = "window-in-encoding",
    [ARC_WINDOW_AS_ADDRESS] = "window-as-address",
    [ARC_WINDOW_IN_PAIR]   = "window-in-pair",
    [ARC_WINDOW_READ_IN_A] = "window-read-in-a",
    [ARC_BAD_AGU_MODE]     = "bad-agu-mode",
};

static G_NORETURN void raise_exception(CPUArcState *env, int exception,
                                       uintptr_t ra)
{
    CPUState *cs = env_cpu(env);

    cs->exception_index = exception;
    cpu_loop_exit_restore(cs, ra);
}

static uint32_t ecr_of(ArcRefusal reason)
{
    switch (reason) {
    case ARC_PRIVILEGED ... ARC_PRIVILEGED_ILINK:
        return ARC_ECR_PRIVILEGE;
    case ARC_LIMM_IN_SLOT:
    case ARC_JUMP_IN_SLOT:
        return ARC_ECR_ILLEGAL_SEQUENCE;
    default:
        return ARC_ECR_ILLEGAL;
    }
}

void arc_note_refusal(CPUArcState *env, ArcRefusal reason, uint32_t number)
{
    env->xise.refusal = (XiseRefusal){
        env->xise.timing.pc, refusal_names[reason], number
    };
}

void arc_refuse(CPUArcState *env, ArcRefusal reason, uint32_t number,
                uintptr_t ra)
{
    arc_note_refusal(env, reason, number);
    if (ARC_IS_MACHINE) {
        arc_raise(env, ecr_of(reason), env->xise.timing.pc, ra);
    }
    raise_exception(env, ARC_EXCP_ILLEGAL, ra);
}

void helper_raise(CPUArcState *env, uint32_t exception)
{
    raise_exception(env, exception, 0);
}

void helper_refuse(CPUArcState *env, uint32_t reason, uint32_t number)
{
    arc_refuse(env, reason, number, 0);
}
