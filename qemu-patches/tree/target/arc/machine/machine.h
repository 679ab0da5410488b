/*
 * The parts of the core that exist only on the whole machine
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef ARC_MACHINE_H
#define ARC_MACHINE_H

#include "cpu.h"

/* *** cpu.c *** */

void arc_machine_init(ArcCPU *cpu);
void arc_machine_reset(CPUArcState *env);
bool arc_has_work(CPUState *cs);
extern const struct SysemuCPUOps arc_sysemu_ops;

/* *** memory.c *** */

bool arc_tlb_fill(CPUState *cs, vaddr address, int size, MMUAccessType type,
                  int mmu_idx, bool probe, uintptr_t ra);
void arc_transaction_failed(CPUState *cs, hwaddr physical, vaddr address,
                            unsigned size, MMUAccessType type, int mmu_idx,
                            MemTxAttrs attrs, MemTxResult response,
                            uintptr_t ra);
G_NORETURN void arc_unaligned_access(CPUState *cs, vaddr address,
                                     MMUAccessType type, int mmu_idx,
                                     uintptr_t ra);

/* Raise the exception that moving these @words of a stack would, if any. */
void arc_check_frame(CPUArcState *env, uint32_t address, unsigned words,
                     bool is_user_stack, MMUAccessType type, uintptr_t ra);

/* The address in the table's entry for @vector, or 0 if that is not in RAM. */
uint32_t arc_read_vector(CPUArcState *env, ArcVector vector);

/* *** status.c *** */

/* The bits of status32 that ArcMachine.mode holds. */
#define ARC_MODE_BITS                                                   \
    (R_STATUS32_E_MASK | R_STATUS32_AE_MASK | R_STATUS32_U_MASK |       \
     R_STATUS32_L_MASK | R_STATUS32_DZ_MASK | R_STATUS32_SC_MASK |      \
     R_STATUS32_AD_MASK | R_STATUS32_US_MASK | R_STATUS32_IE_MASK)

#define ARC_FLAG_BITS (R_STATUS32_Z_MASK | R_STATUS32_N_MASK | \
                       R_STATUS32_C_MASK | R_STATUS32_V_MASK)

static inline bool arc_is_in_user_mode(const CPUArcState *env)
{
    return env->machine.mode & R_STATUS32_U_MASK;
}

/* The bits of its operand that flag, or else kflag, would take. */
uint32_t arc_writable_status(const CPUArcState *env, bool is_kflag);

/* *** trap.c *** */

/*
 * Raise an exception from the helper that @ra calls.  If @ra is 0, pc must
 * already be the instruction's address.
 */
G_NORETURN void arc_raise(CPUArcState *env, uint32_t ecr, uint32_t address,
                          uintptr_t ra);

/* QEMU calls this after arc_raise(), to enter the handler. */
void arc_enter_exception(CPUState *cs);

/* Enter the handler of @vector, at an instruction boundary. */
void arc_enter_interrupt(CPUArcState *env, ArcVector vector);

/* *** frame.c *** */

typedef struct ArcFrameSlot {
    uint32_t *word;
    uint32_t mask;          /* the bits that the register has */
} ArcFrameSlot;

typedef struct ArcInterruptFrame {
    uint32_t address;
    unsigned count;
    /* r0 to r31, the loop, the bases, pc and status32. */
    ArcFrameSlot slot[32 + 3 + 3 + 2];
} ArcInterruptFrame;

/* Fill in all but the address.  pc passes through ilink. */
void arc_lay_out_frame(CPUArcState *env, ArcInterruptFrame *frame);

/* After arc_check_frame(): move the words, their secret bits, and sp. */
void arc_push_frame(CPUArcState *env, const ArcInterruptFrame *frame);
void arc_pop_frame(CPUArcState *env, const ArcInterruptFrame *frame);

/* *** interrupts.c *** */

void arc_set_line(CPUArcState *env, ArcVector vector, bool level);

/* A bit for each vector that requests service, enabled or not. */
uint64_t arc_pending_interrupts(const CPUArcState *env);

/* Of @vectors, the one that the core would take now, or 0. */
ArcVector arc_choose_interrupt(const CPUArcState *env, uint64_t vectors);

/* The same of those that are pending. */
ArcVector arc_due_interrupt(const CPUArcState *env);

/* Call this after any change that may let an interrupt come sooner. */
void arc_update_interrupts(CPUArcState *env);

/* QEMU calls this between blocks. */
bool arc_take_interrupt(CPUState *cs, int request);

/* *** clocks.c *** */

/* Run the timers and the real-time counter up to @cycle. */
void arc_advance_clocks(CPUArcState *env, uint64_t cycle);

/* After a write to a timer's control register. */
void arc_update_timer_line(CPUArcState *env, unsigned timer);

/* The first cycle at which a timer sets IP or resets the machine. */
uint64_t arc_next_timer_event(const CPUArcState *env);

/* Whether one will interrupt or reset the core, if that changes nothing. */
bool arc_timer_will_wake(const CPUArcState *env);

/* A program's accesses to the real-time counter. */
uint32_t arc_read_rtc_low(ArcClocks *clocks);
uint32_t arc_read_rtc_high(ArcClocks *clocks);
void arc_write_rtc_ctrl(ArcClocks *clocks, uint32_t value);

/* A trap or a return has come between the reads of its two words. */
void arc_disturb_rtc(ArcClocks *clocks);

/* *** auxiliary.c *** */

typedef struct ArcAux {
    const char *name;       /* NULL if there is no such register */
    bool is_for_user;       /* user mode may read it */
    uint32_t writable;      /* its bits that software can set */
    size_t offset;          /* in CPUArcState, or 0 if it is computed */
    /* It only holds a value until some instruction uses it. */
    bool is_data;
} ArcAux;

/* The registers that a process lacks, by number. */
#define ARC_AUX_COUNT 0x417
extern const ArcAux arc_aux[ARC_AUX_COUNT];

static inline uint32_t *arc_aux_word(CPUArcState *env, const ArcAux *aux)
{
    return (uint32_t *)((char *)env + aux->offset);
}

/* lr and sr, for a register that neither arc_find_writable() has nor is pc. */
uint32_t arc_read_machine_aux(CPUArcState *env, uint32_t number, uintptr_t ra);
void arc_write_machine_aux(CPUArcState *env, uint32_t number, uint32_t value,
                           uintptr_t ra);

/* A debugger's accesses, which never fault.  Its reads change nothing. */
uint32_t arc_peek_aux(CPUArcState *env, uint32_t number);
void arc_poke_aux(CPUArcState *env, uint32_t number, uint32_t value);

/* *** gdbstub.c *** */

void arc_gdb_add_machine(CPUState *cs);
const char *arc_gdb_get_xml(CPUState *cs, const char *name);

#endif
