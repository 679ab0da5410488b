/*
 * What the translators generate for the cycle model and the observer
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_TRANSLATE_H
#define XISE_TRANSLATE_H

#include "xise/observer/observer.h"
#include "tcg/tcg.h"

/* Call this at the start of each translation block. */
void xise_begin_block(const XiseCore *core);

/* Whether the block's next instruction might have to wait for @reg. */
bool xise_may_be_late(unsigned reg);

/*
 * Call this before generating code that reads the counts or adds a stall.  It
 * stops the merging of counter updates that xise_gen_start() describes.
 */
void xise_keep_counts(void);

/*
 * For the whole machine, between two instructions: whether all that the first
 * has done to the counts is to add the issue cycles of the kind "other".
 * Otherwise its updates are not merged into the second's.
 */
bool xise_was_quiet(void);

/*
 * Call this for each instruction of a block.  If @insn cannot stall, it
 * generates inline code for xise_timing_start().  Otherwise it returns false,
 * and the caller must generate a helper call.
 *
 * @is_quiet says that @insn is of the kind "other", cannot fault, and reads no
 * counter.  Its counter updates are then merged into the next instruction's.
 */
bool xise_gen_start(uint64_t pc, XiseInsn insn, bool is_quiet);

/*
 * Inline code for xise_timing_extend() and xise_timing_write().  They follow
 * the instruction's start, whether that is inline or a helper call.
 */
void xise_gen_extend(uint64_t cycles);
void xise_gen_write(unsigned reg);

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
