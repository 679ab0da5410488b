/*
 * The bytes of the state that no secret has flowed to
 *
 * An instruction that reads a secret makes all its variables secret, even a
 * counter or a pointer.  Those must still serve as addresses within a body.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_PUBLIC_STATE_H
#define XISE_USER_PUBLIC_STATE_H

#include "xise/user/definition.h"

/* The arrays cover the whole state, and these use the bytes of @variable. */

/* Before a run: set @is_secret to @marks, without what is known as public. */
void xise_recall_public_state(const XiseVariable *variable,
                              const uint8_t *state, const uint8_t *marks,
                              bool *is_secret);
/* After that run. */
void xise_note_public_state(const XiseVariable *variable, const uint8_t *state,
                            const bool *is_secret);

#endif
