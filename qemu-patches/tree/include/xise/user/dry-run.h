/*
 * Dry runs of a body for the observer, which follow its secrets
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_DRY_RUN_H
#define XISE_USER_DRY_RUN_H

#include "xise/user/run.h"

/*
 * Run the body on @inputs and the program's memory, without any effect.  The
 * result lasts until the next call, and is NULL if the instruction will fault.
 * @reads_secret becomes true if the body reads a secret bit of memory.
 */
XiseRun *xise_dry_run(const XiseDefinition *definition,
                      const XiseInputs *inputs, bool *reads_secret);

/*
 * The bytes that the body writes in @real, and those that it is found to write
 * when the bits in @secret and memory's secret bits have other values.  Their
 * data means nothing.  The result lasts until the next call.
 */
XiseWrites *xise_possible_writes(const XiseRun *real, const XiseInputs *inputs,
                                 const XiseInputs *secret);

#endif
