/*
 * Prove that no secret decides which bytes of the program a body writes
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_FIXED_WRITES_H
#define XISE_USER_FIXED_WRITES_H

#include "xise/user/definition.h"

/*
 * @secret_fields has a bit for each XiseField with a secret source.  All that
 * the body loads counts as secret too.  False only means there is no proof.
 */
bool xise_has_fixed_writes(const XiseDefinition *definition,
                           unsigned secret_fields);

#endif
