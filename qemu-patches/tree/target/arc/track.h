/*
 * Follow secrets through ARC's instructions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef ARC_TRACK_H
#define ARC_TRACK_H

#include "insn.h"
#include "xise/observer/track.h"

/* The observer's record of @insn. */
XiseSite *arc_site(const ArcInsn *insn);

/* Which bits of status32 are secret.  Only the flags can be. */
uint32_t arc_secret_status32(void);

/* rtie has loaded pc and status32 from words with these secret bits. */
void arc_track_resume(CPUArcState *env, uint32_t pc, uint32_t status32);

#endif
