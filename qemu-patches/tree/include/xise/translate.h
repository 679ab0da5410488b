/*
 * What the translators of user mode generate for the cycle model and the
 * observer
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_TRANSLATE_H
#define XISE_TRANSLATE_H

#include "xise/observer/observer.h"
#include "tcg/tcg.h"

void xise_begin_block(const XiseCore *core);

/* Whether the block's next instruction might have to wait for @reg. */
bool xise_may_be_late(unsigned reg);

/* Call this before generating code that reads the counts or adds a stall. */
void xise_keep_counts(void);

/*
 * Call this for each instruction of a block.  If @insn cannot stall, it
 * generates what xise_timing_start() would do.  Otherwise it returns false.
 * One that @is_quiet is of the kind "other", and runs on into the next without
 * anything reading the counts.
 */
bool xise_gen_start(uint64_t pc, XiseInsn insn, bool is_quiet);

/* After the start, however made: xise_timing_extend(), xise_timing_write() */
void xise_gen_extend(uint64_t cycles);
void xise_gen_write(unsigned reg);

/*
 * The last op calls xise_observe() for @site.  Let it call the site's tracker,
 * if that will do.  The host predicts a call well only if it has one target.
 */
static inline void xise_call_tracker(const XiseSite *site)
{
    TCGOp *call = tcg_last_op();

    assert(call->opc == INDEX_op_call);
    if (xise_is_uneventful(site) && !xise_observer_reads_cycles) {
        call->args[TCGOP_CALLO(call) + TCGOP_CALLI(call)] =
            (uintptr_t)site->track;
    }
}

#endif
