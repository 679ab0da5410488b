/*
 * What xise adds to a CPU's state
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_STATE_H
#define XISE_STATE_H

#include "xise/mmul.h"
#include "xise/timing.h"

/* A target with CONFIG_XISE has this in its CPUArchState, as "xise". */
typedef struct XiseState {
    XiseTiming timing;
    XiseMmul mmul;
} XiseState;

#endif
