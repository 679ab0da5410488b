/*
 * Entering the handler of an exception or an interrupt, and returning by rtie
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "machine.h"
#include "describe.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"
#include "track.h"
#include "xise/machine.h"

#define TRAP_S_LENGTH 2
#define ECR_BUILTIN_TRAP (ARC_ECR_TRAP + ARC_BUILTIN_TRAP)

/* Each word that the core itself moves costs as one of enter_s does. */
static uint64_t cycles_of_words(const XiseTiming *timing, unsigned words)
{
    return (uint64_t)words * (1 + timing->core->parameter[XISE_WAIT_STATES]);
}

/* An entry is no instruction, but costs as a leave_s that jumps. */
static void count_entry(XiseTiming *timing, unsigned pushed)
{
    const unsigned vector = 1, jump = 1;
    uint64_t cycles = timing->core->cost[XISE_KIND_FRAME].issue +
                      cycles_of_words(timing, pushed + vector) + jump;

    timing->now += cycles;
    timing->tally[XISE_KIND_FRAME].cycles += cycles;
}

static void swap_stacks(CPUArcState *env)
{
    uint32_t sp = env->r[ARC_SP], secret = xise_secrets.r[ARC_SP];

    env->r[ARC_SP] = env->machine.user_sp;
    env->machine.user_sp = sp;
    xise_secrets.r[ARC_SP] = xise_secrets.machine.user_sp;
    xise_secrets.machine.user_sp = secret;
}

/* Copy status32 into the register @saved, with the flags' secret bits. */
static void save_status(CPUArcState *env, uint32_t *saved)
{
    xise_timing_wait(&env->xise.timing, ARC_TIMED_FLAGS);
    *saved = arc_get_status32(env);
    *xise_secret_of(env, saved) = arc_secret_status32();
}

/* What every entry ends with.  Z tells the handler which mode it came from. */
static void start_handler(CPUArcState *env, uint32_t handler, unsigned pushed)
{
    ArcMachine *m = &env->machine;

    env->zf = !arc_is_in_user_mode(env);
    xise_secrets.zf = 0;
    m->mode &= ~(R_STATUS32_U_MASK | R_STATUS32_DZ_MASK);
    m->mode |= R_STATUS32_L_MASK;
    env->slot = ARC_SLOT_NONE;
    env->pc = handler;

    xise_stack_move(&env->xise.stack, env->r[ARC_SP]);
    count_entry(&env->xise.timing, pushed);
    arc_disturb_rtc(&m->clocks);
    arc_update_interrupts(env);
}

/* *** Exceptions *** */

void arc_raise(CPUArcState *env, uint32_t ecr, uint32_t address, uintptr_t ra)
{
    env->machine.raised = (ArcException){ ecr, address };
    env_cpu(env)->exception_index = ARC_EXCP_RAISED;
    cpu_loop_exit_restore(env_cpu(env), ra);
}

void helper_trap(CPUArcState *env, uint32_t ecr)
{
    if (ecr == ECR_BUILTIN_TRAP) {
        arc_note_refusal(env, ARC_TRAP, 0);
    }
    arc_raise(env, ecr, env->xise.timing.pc, GETPC());
}

void helper_check_divisor(CPUArcState *env, uint32_t divisor)
{
    if (!divisor) {
        arc_raise(env, ARC_ECR_DIVIDE_BY_ZERO, env->xise.timing.pc, GETPC());
    }
}

/* The signal that would end a process at such an exception. */
static int signal_of(uint32_t ecr)
{
    switch (FIELD_EX32(ecr, ECR, VECTOR)) {
    case ARC_VECTOR_MEMORY_ERROR:
    case ARC_VECTOR_PROTECTION:
        return SIGSEGV;
    case ARC_VECTOR_MISALIGNED:
        return SIGBUS;
    case ARC_VECTOR_DIVIDE_BY_ZERO:
        return SIGFPE;
    case ARC_VECTOR_SWI:
    case ARC_VECTOR_TRAP:
        return ecr == ECR_BUILTIN_TRAP ? SIGILL : SIGTRAP;
    default:
        return SIGILL;
    }
}

void arc_enter_exception(CPUState *cs)
{
    CPUArcState *env = cs->env_ptr;
    ArcMachine *m = &env->machine;
    ArcException raised = cs->exception_index == ARC_EXCP_RAISED
        ? m->raised : (ArcException){ ARC_ECR_ILLEGAL, env->pc };
    ArcVector first = FIELD_EX32(raised.ecr, ECR, VECTOR);
    bool is_double = m->mode & R_STATUS32_AE_MASK;
    uint32_t ecr = is_double ? ARC_ECR_DOUBLE_FAULT : raised.ecr;
    XiseTrap trap = {
        .kind = first == ARC_VECTOR_TRAP && raised.ecr != ECR_BUILTIN_TRAP
                ? XISE_TRAP_CALL : XISE_TRAP_FAULT,
        .cause_name = "ecr",
        .cause = FIELD_DP32(raised.ecr, ECR, IN_PROLOGUE, m->is_in_prologue),
        .pc = env->pc,
        .handler = arc_read_vector(env, FIELD_EX32(ecr, ECR, VECTOR)),
        .signal = signal_of(raised.ecr),
        .address = raised.address,
        .status = arc_get_status32(env),
    };

    m->is_in_prologue = false;
    xise_machine_trap(env, &trap);

    /* trap_s alone completes, and so returns to the next instruction. */
    if (first == ARC_VECTOR_TRAP && !is_double) {
        arc_step_over(env, TRAP_S_LENGTH);
    }
    m->ecr = is_double ? ecr : trap.cause;
    m->efa = raised.address;
    m->eret = env->pc;
    m->erbta = env->bta;
    xise_secrets.machine.ecr = xise_secrets.machine.efa = 0;
    xise_secrets.machine.eret = 0;
    xise_secrets.machine.erbta = xise_secrets.bta;
    save_status(env, &m->erstatus);
    if (arc_is_in_user_mode(env)) {
        swap_stacks(env);
    }
    m->mode &= ~(R_STATUS32_IE_MASK | R_STATUS32_SC_MASK);
    m->mode |= R_STATUS32_AE_MASK;
    start_handler(env, trap.handler, 0);
}

/* *** Interrupts *** */

static bool saves_on_user_stack(const ArcMachine *m)
{
    return m->irq.ctrl & R_IRQ_CTRL_USER_STACK_MASK;
}

void arc_enter_interrupt(CPUArcState *env, ArcVector vector)
{
    ArcMachine *m = &env->machine;
    bool is_from_user = arc_is_in_user_mode(env);
    bool is_user_stack = is_from_user && saves_on_user_stack(m);
    bool swaps_first = is_from_user && !is_user_stack;
    unsigned priority = m->irq.priority[vector];
    XiseTrap trap = {
        .kind = XISE_TRAP_INTERRUPT,
        .cause_name = "irq",
        .cause = vector,
        .pc = env->pc,
        .handler = arc_read_vector(env, vector),
    };
    ArcInterruptFrame frame;

    arc_lay_out_frame(env, &frame);
    frame.address = (swaps_first ? m->user_sp : env->r[ARC_SP]) -
                    4 * frame.count;
    m->is_in_prologue = true;
    arc_check_frame(env, frame.address, frame.count, is_user_stack,
                    MMU_DATA_STORE, 0);
    m->is_in_prologue = false;
    xise_machine_trap(env, &trap);

    if (swaps_first) {
        swap_stacks(env);
    }
    env->r[ARC_ILINK] = env->pc;
    xise_secrets.r[ARC_ILINK] = 0;
    save_status(env, &m->frame_status);
    arc_push_frame(env, &frame);
    if (is_user_stack) {
        swap_stacks(env);
    }

    if (!(m->irq.act & R_IRQ_ACT_ACTIVE_MASK)) {
        m->irq.act = FIELD_DP32(0, IRQ_ACT, FROM_USER, is_from_user);
    }
    m->irq.act |= BIT(priority);
    m->irq.cause[priority] = vector;
    m->irq.pulses &= ~BIT_ULL(vector);
    start_handler(env, trap.handler, frame.count);
}

/* *** rtie *** */

/* Go on at the address in the register @pc, with the status32 in @status. */
static void resume(CPUArcState *env, const uint32_t *pc, const uint32_t *status)
{
    env->pc = *pc & ~1;
    env->machine.mode = *status & ARC_MODE_BITS;
    arc_set_flags(env, *status);
    env->slot = *status & R_STATUS32_DE_MASK ? ARC_SLOT_JUMP :
                *status & R_STATUS32_ES_MASK ? ARC_SLOT_INDEXED : ARC_SLOT_NONE;
    if (xise_is_observed) {
        arc_track_resume(env, *xise_secret_of(env, pc),
                         *xise_secret_of(env, status));
    }
}

static void return_from_exception(CPUArcState *env)
{
    ArcMachine *m = &env->machine;

    env->bta = m->erbta;
    xise_secrets.bta = xise_secrets.machine.erbta;
    resume(env, &m->eret, &m->erstatus);
    if (arc_is_in_user_mode(env)) {
        swap_stacks(env);
    }
}

/* aux_irq_act says whether to swap the stacks, not the popped status32. */
static void return_from_interrupt(CPUArcState *env, uintptr_t ra)
{
    ArcMachine *m = &env->machine;
    uint32_t active = FIELD_EX32(m->irq.act, IRQ_ACT, ACTIVE);
    uint32_t outer = active & (active - 1);
    bool is_to_user = !outer && m->irq.act & R_IRQ_ACT_FROM_USER_MASK;
    bool is_user_stack = is_to_user && saves_on_user_stack(m);
    XiseTiming *timing = &env->xise.timing;
    ArcInterruptFrame frame;

    arc_lay_out_frame(env, &frame);
    frame.address = is_user_stack ? m->user_sp : env->r[ARC_SP];
    arc_check_frame(env, frame.address, frame.count, is_user_stack,
                    MMU_DATA_LOAD, ra);

    if (is_user_stack) {
        swap_stacks(env);
    }
    arc_pop_frame(env, &frame);
    if (is_to_user && !is_user_stack) {
        swap_stacks(env);
    }
    m->irq.act = outer ? FIELD_DP32(m->irq.act, IRQ_ACT, ACTIVE, outer) : 0;
    resume(env, &env->r[ARC_ILINK], &m->frame_status);
    xise_timing_extend(timing, cycles_of_words(timing, frame.count));
}

void helper_rtie(CPUArcState *env)
{
    ArcMachine *m = &env->machine;

    if (m->mode & R_STATUS32_AE_MASK || !(m->irq.act & R_IRQ_ACT_ACTIVE_MASK)) {
        return_from_exception(env);
    } else {
        return_from_interrupt(env, GETPC());
    }
    xise_machine_return(env);
    xise_stack_move(&env->xise.stack, env->r[ARC_SP]);
    arc_disturb_rtc(&m->clocks);
    arc_update_interrupts(env);
}
