/*
 * Users' instructions on a CPU: their inputs, their effects and their secrets
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_EXECUTE_H
#define XISE_USER_EXECUTE_H

#include "xise/unit.h"
#include "xise/user/run.h"

/* The definition behind one of xuser's ops. */
const XiseDefinition *xise_definition_of(const XiseOp *op);

/*
 * Gather what @operation reads from @xise, which may be the shadow of secrets.
 * @integer has the integer sources by XiseField.
 */
void xise_user_gather(XiseInputs *inputs, const XiseState *xise,
                      XiseOperation operation, const uint64_t *integer);

XiseExecute xise_user_execute;
XiseTrack xise_user_track;

#endif
