/*
 * Translate small bodies into the guest's code, in place of interpreting them
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_INLINE_H
#define XISE_USER_INLINE_H

#include "xise/unit.h"
#include "tcg/tcg-op.h"

/*
 * Generate code for the whole effect of @operation, if it is a user's
 * instruction that suits.  @source has the integer sources by XiseField.
 * Otherwise generate nothing and return false, and the caller must generate a
 * call to the op's execute().
 */
bool xise_gen_body(XiseOperation operation, TCGv result, const TCGv *source);

#endif
