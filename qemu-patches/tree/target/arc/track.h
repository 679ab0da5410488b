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

#endif
