/*
 * What the branches of a body decide
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_BRANCHES_H
#define XISE_USER_BRANCHES_H

#include "xise/user/body.h"

static inline bool xise_step_writes(const XiseStep *s)
{
    return s->op >= XISE_STEP_STORE && s->op <= XISE_STEP_FILL;
}

static inline bool xise_step_has_result(const XiseStep *s)
{
    return !xise_step_writes(s) && s->op != XISE_STEP_JUMP &&
           s->op != XISE_STEP_BRANCH && s->op != XISE_STEP_RETURN &&
           s->op != XISE_STEP_TRAP;
}

/*
 * A new bitmap of the steps that may run from @branch until its two ways meet
 * again.  A way that traps does not count.
 */
unsigned long *xise_controlled_steps(const XiseFunction *function,
                                     unsigned branch);

/*
 * A new bitmap, by limb, of the values that depend on the way taken to them.
 * That leaves out a loop's own variables, which have one start and one update.
 */
unsigned long *xise_merged_values(const XiseFunction *function);

#endif
