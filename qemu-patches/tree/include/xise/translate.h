/*
 * What the translators generate for the cycle model and the observer
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_TRANSLATE_H
#define XISE_TRANSLATE_H

#include "xise/observer/observer.h"
#include "tcg/tcg.h"

/*
 * If cycles are counted, call this for each instruction, before its own code.
 * It waits for @insn's sources, starts it and writes its destinations.
 */
void xise_gen_start(uint64_t pc, XiseInsn insn);

/* Right after that, these stand for xise_timing_extend() and _write(). */
void xise_gen_extend(uint64_t cycles);
void xise_gen_write(unsigned reg);

/*
 * This stands for xise_timing_take_branch(), on the path of the taken branch.
 * That path must leave the block, with no label before its exit.
 */
void xise_gen_take_branch(void);

/* Whether the block's next instruction might have to wait for @reg. */
bool xise_may_be_late(unsigned reg);

/* Whether one instruction of the block was the last to write both slots. */
bool xise_share_writer(unsigned first, unsigned second);

/* Before xise_gen_start(): a call of a helper that may stall comes next. */
void xise_prepare_to_wait(void);

/*
 * For the whole machine, between two instructions: whether the CPU's counts
 * lack the first.  They then lack @cycles, and the instructions that they lack
 * have neither called a helper nor accessed memory.
 */
bool xise_is_unflushed(uint64_t *cycles);

/*
 * The last TCG op calls the target's wrapper of xise_observe() for @site.
 * Redirect it to xise_observe() itself or, if only secrets need following
 * there, to the site's tracker.  That saves an indirect call from one shared
 * place, which the host would predict badly.
 */
static inline void xise_call_tracker(const XiseSite *site)
{
    TCGOp *call = tcg_last_op();
    bool only_tracks = xise_is_uneventful(site) && !xise_observer_reads_cycles;

    assert(call->opc == INDEX_op_call);
    call->args[TCGOP_CALLO(call) + TCGOP_CALLI(call)] =
        (uintptr_t)(only_tracks ? site->track : xise_observe);
}

#endif
