/*
 * What xise adds to a CPU's state
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_STATE_H
#define XISE_STATE_H

#include "xise/crf.h"
#include "xise/malu.h"
#include "xise/mmul.h"
#include "xise/mword.h"
#include "xise/operation.h"
#include "xise/present.h"
#include "xise/stack.h"
#include "xise/timing.h"

/* Why the last illegal instruction was, on a target that can tell. */
typedef struct XiseRefusal {
    const char *reason;
    uint32_t number;
} XiseRefusal;

/* A target with CONFIG_XISE has this in its CPUArchState, as "xise". */
typedef struct XiseState {
    XiseTiming timing;
    XiseMmul mmul;
    XisePresent present;
    XiseMword mword;
    XiseCrf crf;
    XiseMalu malu;
    XiseStack stack;
    XiseRefusal refusal;
} XiseState;

/* Clear every unit and the counts, and keep the core and the MALU's slices. */
void xise_state_reset(XiseState *xise);

/*
 * The word behind a control register that all targets have, with its extension
 * and the bits that can be set now.  @word is NULL for any other number.
 */
typedef struct XiseControl {
    const char *name;
    XiseExtension extension;
    uint32_t *word;
    uint32_t mask;
} XiseControl;

#define XISE_CONTROL_FIRST  0x800
#define XISE_CONTROL_LAST   0x830

XiseControl xise_state_control(XiseState *xise, unsigned number);

#endif
